# Playing for time: counters, wasted clicks, the ghost, and the settings that go with them.

## Counters and scores

speed-estimate = 预计用时
speed-correctness = 正确率
speed-throughput = 有效点击效率 (ThrP)
speed-path = 鼠标路程
speed-pixels = { $pixels } 像素
figure-meaning = { $figure ->
        [bbbv] 不插旗扫完这张图最少要点几下。
        [speed] 平均每秒完成多少个这样的点击。
        [efficiency] 必要点击数除以你的点击数，达到 1 就没有浪费。
        [estimate] 照这个速度扫完全图要多久。
        [rqp] 用时除以 3BV/s，越低越好。
        [stnb] 可以跨难度比较的分数，越高越好。
        [correctness] 起了作用的点击所占的比例。
        [throughput] 每次有效点击完成多少 3BV。
       *[path] 按每格 16 像素计算，鼠标走过的距离。
    }

## The ghost

race-start = 赛跑
race-you = 你
race-ghost = 影子
race-level = 不相上下
race-ahead = 领先 { $time }
race-behind = 落后 { $time }
race-won = 你比影子快了 { $time }。
race-lost = 影子比你快了 { $time }。
race-tied = 打成平手！
challenge-friend = 朋友
challenge-invitation = { $name }用 { $time }扫完了这张图，你能更快吗？
challenge-answer = 你用了 { $yours }，{ $name }的回应是 { $time }。再比一次？
challenge-won = 你快了 { $time }！
challenge-lost = { $name }比你快 { $time }。
time-with-help = { $time }（用了帮助）
challenge-not-a-win = 只有胜局才能发起挑战。
challenge-missing = 这不是挑战链接：里面应该有 #challenge=。
challenge-too-long = 这个挑战太大了：链接最多 { $most } 个字符。
challenge-damaged = 这个挑战链接不完整或被改动过，请朋友重新发一次。
challenge-newer = 这个挑战来自更新版本的 saolei，请更新后再打开。

## Wasted clicks

waste-title = 多余的点击
waste-button = 点击
waste-legend = 进度条上的数字是当时多余的点击次数。
waste-marks = 多余的点击标在进度条和雷区上。
waste-key-next = 下一处
waste-next = 下一处多余的点击
waste-summary = 共点击 { $clicks } 次，其中 { $wasted } 次是多余的。ZiNi 扫完全图需要 { $zini } 次。
waste-kind = { $kind ->
        [empty-chord] 无效快速翻开
        [empty-click] 无效单击
        [unused-flag] 没用上的旗
        [removed-flag] 取消插旗
        [opening-edge] 点在空的边缘
       *[missed-chord] 本可以快速翻开
    }
waste-click = { $cell }：{ $kind ->
        [empty-chord] 这次快速翻开没有翻开任何格子。
        [empty-click] 这次点击没有任何效果。
        [unused-flag] 这面旗从未用于快速翻开。
        [removed-flag] 改动了旗或问号。
       *[opening-edge] 点开旁边的空，它就会一起翻开。
    }
waste-chord = { $cell }：{ $flags ->
        [0] 在这里快速翻开
       *[other] 插 { $flags } 面旗再在这里快速翻开
    }，就能代替 { $opened } 次单击，省下 { $saved } 次。
waste-off-board = 这次点击落在了雷区之外。

## Settings

setting-counters = 实时计数器
explain-counters = 游戏中显示 3BV/s、效率（IOE）和点击数，不会泄露局面信息。
setting-left-chords = 左键快速翻开
explain-left-chords = 关闭后，只能用左右键同按、中键或键盘来快速翻开。
setting-flags = 插旗
flagging = { $flags ->
        [manual] 手动
        [off] 盲扫
       *[automatic] 自动
    }
explain-flagging = { $flags ->
        [manual] 由你自己插旗。
        [off] 禁止插旗，免得手滑毁掉一局盲扫。
       *[automatic] 单个数字就能确定的雷会自动插旗。这算辅助，获胜不计入纪录。
    }
flags-are-off = 已在设置中禁止插旗。

## Changing the keys

keys-action = { $action ->
        [open] 翻开或快速翻开
        [flag] 插旗
        [flag-mode] 插旗模式
        [new-game] 新局
        [retry] 重玩
        [pause] 暂停
        [left] 左移
        [down] 下移
        [up] 上移
        [right] 右移
        [hint] 提示
        [hint-back] 提示上一步
        [why] 这格为什么不行？
        [odds] 概率
        [copy] 复制局面
        [study] 研究局面
        [review] 复盘
        [undo] 撤销
        [export] 导出
        [train] 训练
        [settings] 设置
        [statistics] 统计
        [history] 历史对局
       *[help] 帮助
    }
keys-press = 请按下“{ $action }”的新按键，按 Esc 取消。
keys-taken = { $key } 已用于“{ $action }”。
keys-swap = 再按一次即可互换。
keys-fixed = 不能使用 { $key }：{ $purpose ->
        [move] 它固定用于移动光标。
        [flag] 它固定用于插旗。
        [zoom] 它固定用于缩放。
       *[quit] 它固定用于退出。
    }
keys-not-a-key = 请使用空格键（Space），或能输入一个字符的按键。
keys-always = 这些是对局中的按键。方向键、Enter、F1（帮助）和 F2（新局）始终可用。
keys-reset = 恢复默认按键
keys-yours = 你改过的按键
