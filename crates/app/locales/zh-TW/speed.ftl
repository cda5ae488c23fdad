# Playing for time: counters, wasted clicks, the ghost, and the settings that go with them.

## Counters and scores

speed-estimate = 預估時間
speed-correctness = 正確率
speed-throughput = 有效點擊效率 (ThrP)
speed-path = 滑鼠路徑
speed-pixels = { $pixels } 像素
figure-meaning = { $figure ->
        [bbbv] 不插旗掃完這個盤面最少要點幾下。
        [speed] 平均每秒完成多少個這樣的點擊。
        [efficiency] 必要點擊數除以你的點擊數，達到 1 就沒有浪費。
        [estimate] 照這個速度掃完整個盤面要多久。
        [rqp] 用時除以 3BV/s，越低越好。
        [stnb] 可以跨難度比較的分數，越高越好。
        [correctness] 起了作用的點擊所佔的比例。
        [throughput] 每次有效點擊完成多少 3BV。
       *[path] 以每格 16 像素計算，滑鼠走過的距離。
    }

## The ghost

race-start = 賽跑
race-you = 你
race-ghost = 影子
race-level = 不相上下
race-ahead = 領先 { $time }
race-behind = 落後 { $time }
race-won = 你比影子快了 { $time }。
race-lost = 影子比你快了 { $time }。
race-tied = 打成平手！
challenge-friend = 朋友
challenge-invitation = { $name }用 { $time }掃完了這個盤面，你能更快嗎？
challenge-answer = 你用了 { $yours }，{ $name }的回應是 { $time }。再比一次？
challenge-won = 你快了 { $time }！
challenge-lost = { $name }比你快 { $time }。
time-with-help = { $time }（用了輔助）
challenge-not-a-win = 只有勝局才能發起挑戰。
challenge-missing = 這不是挑戰連結：裡面應該有 #challenge=。
challenge-too-long = 這個挑戰太大了：連結最多 { $most } 個字元。
challenge-damaged = 這個挑戰連結不完整或被更動過，請朋友重新傳一次。
challenge-newer = 這個挑戰來自較新版本的 saolei，請更新後再開啟。

## Wasted clicks

waste-title = 多餘的點擊
waste-button = 點擊
waste-legend = 進度條上的數字是當時多餘的點擊次數。
waste-marks = 多餘的點擊標在進度條和盤面上。
waste-key-next = 下一處
waste-next = 下一處多餘的點擊
waste-summary = 共點擊 { $clicks } 次，其中 { $wasted } 次是多餘的。ZiNi 清完整個盤面需要 { $zini } 次。
waste-kind = { $kind ->
        [empty-chord] 無效連開
        [empty-click] 無效單擊
        [unused-flag] 沒用到的旗子
        [removed-flag] 取消插旗
        [opening-edge] 點在空白區邊緣
       *[missed-chord] 原本可以連開
    }
waste-click = { $cell }：{ $kind ->
        [empty-chord] 這次連開沒有翻開任何格子。
        [empty-click] 這次點擊沒有任何效果。
        [unused-flag] 這面旗子從未用於連開。
        [removed-flag] 更動了旗子或問號。
       *[opening-edge] 點開旁邊的空白區，它就會一起翻開。
    }
waste-chord = { $cell }：{ $flags ->
        [0] 在這裡連開
       *[other] 插 { $flags } 面旗再在這裡連開
    }，就能取代 { $opened } 次單擊，省下 { $saved } 次。
waste-off-board = 這次點擊落在盤面之外。

## Settings

setting-counters = 即時計數器
explain-counters = 遊戲中顯示 3BV/s、效率（IOE）和點擊數，不會洩漏盤面資訊。
setting-left-chords = 左鍵連開
explain-left-chords = 關閉後，只能用左右鍵同按、中鍵或鍵盤來連開。
setting-flags = 插旗
flagging = { $flags ->
        [manual] 手動
        [off] 不插旗
       *[automatic] 自動
    }
explain-flagging = { $flags ->
        [manual] 由你自己插旗。
        [off] 禁止插旗，以免手滑毀了一局無旗（NF）遊戲。
       *[automatic] 單一數字就能確定的地雷會自動插旗。這算輔助，獲勝不列入紀錄。
    }
flags-are-off = 已在設定中禁止插旗。

## Changing the keys

keys-action = { $action ->
        [open] 翻開或連開
        [flag] 插旗
        [flag-mode] 插旗模式
        [new-game] 新局
        [retry] 重玩
        [pause] 暫停
        [left] 左移
        [down] 下移
        [up] 上移
        [right] 右移
        [hint] 提示
        [hint-back] 提示上一步
        [why] 這格為什麼不行？
        [odds] 機率
        [copy] 複製局面
        [study] 研究局面
        [review] 覆盤
        [undo] 復原
        [export] 匯出
        [train] 訓練
        [settings] 設定
        [statistics] 統計
        [history] 歷史紀錄
       *[help] 說明
    }
keys-press = 請按下「{ $action }」的新按鍵，按 Esc 取消。
keys-taken = { $key } 已用於「{ $action }」。
keys-swap = 再按一次即可互換。
keys-fixed = 不能使用 { $key }：{ $purpose ->
        [move] 它固定用於移動游標。
        [flag] 它固定用於插旗。
        [zoom] 它固定用於縮放。
       *[quit] 它固定用於離開。
    }
keys-not-a-key = 請使用空白鍵（Space），或能輸入一個字元的按鍵。
keys-always = 這些是對局中的按鍵。方向鍵、Enter、F1（說明）和 F2（新局）一律可用。
keys-reset = 還原預設按鍵
keys-yours = 你改過的按鍵
