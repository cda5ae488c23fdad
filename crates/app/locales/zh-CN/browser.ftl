### What only the browser shows.

## The page

app-name = 扫雷
app-title = 扫雷 saolei
app-description = 会讲解推理的扫雷，可离线使用。
browser-too-old = 这个浏览器太旧，或关闭了 JavaScript 或 WebAssembly。请使用 Chrome 111、Firefox 114、Safari 16.4 或更新的版本。
load-failed = 扫雷没能加载。请检查网络后刷新页面。
nav-menu = 菜单
nav-play = 游戏
today-is-new = 今日：有新雷图
nav-analyse = 分析
nav-watch = 自动
nav-progress = 战绩
nav-open = 打开文件
close = 关闭
previous-page = 上一步
next-page = 下一步

## The board

board = 雷区
board-fit = 显示整个雷区
mines-left = 剩余雷数
cell-closed = 未翻开
cell-flag = 旗
cell-wrong-flag = 插错的旗
cell-question = 问号
cell-mine = 雷
cell-exploded = 踩到的雷
cell-with-detail = { $name }，{ $detail }
cell-start = 从这里开始
cell-clue = 线索
cell-focus = 正在讨论
cell-guess = 最佳猜测
cell-proved-safe = 安全
cell-proved-mine = 必定是雷
cell-risk = 风险 { $risk }
cell-win = 胜率 { $win }

## Playing

play-new-game = 新局
play-face = 重新开始
play-choose = 更换雷区
play-upright = 适合竖屏手机
play-start = 开始
size-not-whole = 只能填整数。
play-flag-mode = 插旗
play-begin-touch = 点一下翻开，长按插旗。
play-begin-mouse = 左键翻开，右键插旗。
play-start-here = 请从打勾的格子开始，别处可能是雷。
play-flagging = 插旗模式：点一下插旗，长按翻开。
play-dealing = 正在生成无猜图...
play-next-hint = 卡住了随时可以再要提示。
play-why-here = 这格为什么不行？
play-pick-cell = 选一个未翻开的格子，看看它为什么安全、是雷，或者两者都有可能。
play-asking = 停止提问后才能翻开格子。
play-go-back = 回到上一局
play-try-it = 试一试
play-daily-done = 这张每日雷图完成了。其余的和连续天数都在“今日”。
install-offer = 把 saolei 添加到主屏幕？离线也能玩。
install = 安装
play-figures-later = 一局结束后，数据会显示在这里。
play-kept = 刚才那一局已保留，可在“战绩”里继续。
play-taken = 那一局已在另一个标签页继续，这里换成了新的一局。
play-in-use = 那一局正在另一个标签页进行，或已经结束。

## Sharing and files

share-board = 这张雷图
share-challenge-title = 向朋友发起挑战
share-result = 你的成绩
share-send-back = 回应挑战
share-name = 你的名字（可不填）
share-copy-message = 复制
share-qr = 二维码
share-picture = 图片
share-save-picture = 保存图片
share-message = 消息
share-as = 分享方式
share-scan = 扫码挑战这个成绩
share-position = 当前局面
share-is-help = 对局中取出局面算作使用帮助。
share-copy = 复制链接
share-copied = 已复制。
share-select = 请选中链接后复制。
share-send = 发送
link-error = 这个链接打不开。{ $problem }
link-unknown = 没有“{ $key }”这个选项。
link-repeated = { $key } 出现了两次。
link-bad-value = { $key } 不能是“{ $value }”，应该形如：{ $allowed }。
link-conflict = { $key } 不能和 { $other } 同时使用。
link-missing = 还缺少 { $key }。
link-start-is-mine = 起点 { $cell } 是雷。
file-unreadable = 无法读取。请确认它是文件，而不是文件夹。
file-drop = 拖入截图、录像、局面或雷图即可打开；拖入文件夹或备份即可导入

## Review

review-first = 回到开头
review-back = 后退一步
review-forward = 前进一步
review-next-risk = 下一次猜测或失误
review-speed = 速度：{ $speed }×
review-time-bar = 对局时间
review-place = 第 { $move } 步，共 { $moves } 步
review-legend = 进度条上 ? 是猜测，! 是失误。
review-why = 为什么？
review-details = 报告
review-gone = 这个浏览器里没有保存那一局。

## Analysis

study-paste = 粘贴
study-paste-label = 在这里粘贴截图，或一行行的文本：已翻开的格子写数字，旗子写 F，未翻开的写别的符号都行。
study-linked = 链接里的局面
watch-title = 观看自动扫雷
watch-skip = 下一局
train-unknown = 没有这项练习，可以从下面选。
today-again = 再玩一次（练习）
calendar = 日历
calendar-earlier = 上个月
calendar-later = 下个月

## Progress

progress-board = 雷区和规则
progress-unfinished = 未完成的对局
progress-more = 显示更多

## Settings

setting-scheme = 明暗
scheme-system = 跟随系统
scheme-light = 浅色
setting-look = 主题
look = { $look ->
        [modern] 现代
        [garden] 花园
        [classic] 经典
        [paper] 纸笔
        [neon] 霓虹
       *[contrast] 高对比度
    }
setting-clock = 显示计时器
setting-tap-chords = 点数字快速翻开周围
setting-long-press = 长按时长
setting-milliseconds = { $ms } 毫秒
setting-vibration = 振动
setting-sounds = 声音
setting-volume = 音量
setting-cell-size = 格子大小
cell-size-fit = 适应窗口
setting-turn = 竖屏时旋转较宽的雷区
settings-look = 外观
settings-feel = 动画与声音
settings-controls = 操作
settings-speed = 竞速
settings-privacy = 对局和设置只保存在这个浏览器里，不会发送到任何地方。

## When something fails

storage-waiting = 操作尚未保存：浏览器存储已满或不可用。可以继续玩。
storage-newer = 对局不会被保存：这里的数据来自更新的版本，请刷新页面以更新。
storage-unreadable = 浏览器存储不可用，无法读取已保存的对局。
storage-damaged = 有一局已保存的对局损坏了，未作改动。
keep-safari-alert = 一周不访问，Safari 就会删除你的对局。保留方法见“战绩”。
keep-app-alert = 之前在 Safari 里玩过？那些对局还不在这里，导入方法见“战绩”。
keep-title = 保留你的记录
keep-safari = 一周不访问，Safari 就会删除你的对局和等级分。安装成应用后不会被删，但应用一开始是空的，请这样把记录带过去：
keep-step-back-up = 把记录保存成文件。
keep-save-backup = 保存我的记录
keep-step-install-phone = 点 Safari 的“共享”按钮，再点“添加到主屏幕”。
keep-step-install-mac = 在 Safari 的“文件”菜单中选择“添加到程序坞”。
keep-step-import = 打开新应用，进入“战绩”，选择刚才的文件。
keep-app = 在 Safari 里玩的对局不在这个应用中。请先在那边的“战绩”里备份，再在这里选择备份文件。
keep-choose-backup = 选择文件
keep-firefox = 磁盘空间不足时，Firefox 可能删除你的记录。要避免这种情况，请在它询问时允许持久存储。
worker-failed = 求解器没能运行。请检查网络后刷新页面。

## Help. A line with a bar in it is a row of a table.

guide-touch-title = 触屏
guide-touch =
    点按 | 翻开格子；点旗数已够的数字，快速翻开周围
    长按 | 插旗
    插旗按钮 | 对调点按和长按
    拖动、双指缩放 | 移动和缩放雷区
guide-mouse-title = 鼠标
guide-mouse =
    左键 | 翻开格子，点数字可快速翻开；拖到雷区外松开可取消
    右键 | 插旗；也可按住 Ctrl 或 Alt 点左键
    中键、左右同按、Shift+左键 | 快速翻开
    滚轮 | 滚动；按住 Ctrl 缩放
guide-keys-title = 键盘
guide-keys =
    方向键、h j k l | 移动；按住 Shift 一次五格
    Home End g G | 到最左、最右、最上、最下
    { "." } , | 跳到下一个、上一个挨着数字的未翻开格
    空格、回车 | 翻开或快速翻开
    f、x | 插旗；插旗模式
    n 或 F2、r、p | 新局；重玩本局；暂停
    t、T、o | 提示；退回一步；概率
    w、d | 这格为什么不行；训练
    c | 分享当前局面
    v、u、e | 对局结束后：复盘；撤销；导出
    D、s、i、? | 今日；设置；战绩；帮助
    + - = | 放大、缩小；显示全部
guide-review =
    空格、+ - | 播放或暂停；加快、减慢
    左、右方向键 | 后退或前进一步；按住 Shift 十步
    下、上方向键 | 跳到下一次、上一次猜测或失误
    t、o | 看推理；概率
    c | 多余的点击；此时跳转键改为跳到这些点击
    r | 与这局录像赛跑（算练习）
    回车 | 从这里接着玩（算练习）
guide-study =
    点按、拖动 | 用选中的画笔涂格子
    0 到 8、f、Delete | 在光标处放数字、旗或未翻开格
    u、U、t | 撤销；重做；逐步看推理
    Ctrl+V | 粘贴截图或局面

## 导入和备份

transfer-about = 导入 Arbiter、元扫雷等程序的录像，或用备份在设备之间转移记录。
transfer-title = 导入与备份
transfer-import-files = 导入文件
transfer-import-folder = 导入文件夹
transfer-back-up = 备份
transfer-undo = 撤销上次导入
transfer-reading = 正在读取文件…
undo-confirm = 撤销导入
import-whose-title = 导入谁的录像？
import-all-names = 所有玩家
import-chosen = 导入所选
transfer-importing = 正在导入…
transfer-backing-up = 正在生成备份…
transfer-stop = 停止
transfer-stopped = 已中途停止。已导入的对局都是完整的，再次导入即可补齐其余部分。
transfer-failed = 未能完成：浏览器的存储空间已满或不可用。
transfer-busy = 请等正在进行的导入或备份完成。
mistakes-start-now = 先用已分析的对局开始
study-no-total = { $width }x{ $height }，总雷数未知
study-part = { $width }x{ $height }，雷区的一部分
study-safe-cells = 有 { $count } 格是安全的，标着绿色对勾。
study-if-whole-marks = 颜色浅、带虚线框的结论，只在这就是整个雷区时才成立。
study-ways-in = 在哪个扫雷里卡住了？选一张它的截图。
study-other-ways = 也可以粘贴图片或文本，或自己摆数字。内容不会离开这台设备。
study-screenshot = 截图
study-reading = 正在识别图片…
study-give-total = 填总雷数
study-total = 总雷数
study-left = 剩余雷数
study-total-note = 填一个就行。“剩余雷数”就是游戏里计数器上的数字。不知道就留空。
study-shown = 显示的范围
study-whole = 整个雷区
study-a-part = 一部分
study-not-sure = 不确定
study-goes-on = 雷区在这几边之外还有格子
study-show-picture = 显示我的图片
study-grid = 调整网格
study-grid-how = 把四个角拖到雷区的角上，再调整行数和列数，让线落在格子之间。
study-grid-unread = 这个网格里认不出雷区。请确认线都落在格子之间。
study-corner = 网格的第 { $number } 个角，可用方向键移动。
study-columns = 列数
study-rows = 行数
study-check = 有 { $count } 格可能认错了。请在下面点出圈起来的那格是什么。
study-mend-how = 对勾是安全，叉是雷，百分数是有雷的概率。点一个格子，可以核对它被认成了什么，或问为什么。
study-mend-chosen = 下面标出了这一格被认成了什么。如果不对，请点它应该是什么。
study-cell-is = 这一格是什么
study-another = 换一张
study-safe-cells-if-whole = 带对勾的格子，只在这就是整个雷区时才安全。
nav-screenshot = 求解截图
cell-supposed-safe = 假设安全
cell-supposed-mine = 假设是雷
cell-own-guess = 你猜的
cell-outside = 不在本题范围内
history-csv = 存为电子表格

## 比赛、俱乐部和同步

together-race-about = 开一个房间，把链接发给大家。所有人比同一个棋盘，不需要账号。
together-open-room = 开房间
together-name = 你的名字
together-join = 加入
together-invited-race = 有人邀请你比赛。其他人会看到你的名字。
together-invited-club = 有人邀请你加入俱乐部。成员会看到你的名字和你在俱乐部棋盘上的成绩。加入后，你会在这个服务器上有一个不需要密码的账号。
together-no-server = 这个网站没有服务器，你不指定就不会连接任何服务器。指定一个 saolei 服务器，就可以同步，并参加那里的比赛和俱乐部。
together-server = 服务器地址
together-use-server = 使用这个服务器
together-other-server = 更换服务器
together-elsewhere = 比赛和俱乐部在服务器自己的网站上。
together-try-again = 重试
together-insecure = 通过 https 打开的页面无法连接 http 服务器。请在“战绩”里用备份转移记录。
room-level = 难度
room-rounds-label = 轮数
room-link = 发送这个链接，或者让对方扫码
room-large = 大屏显示
room-remove-name = 移除 { $name }
room-remove-ask = { $name } 将被移出。
room-leave-ask = 现在离开，你这一轮就到此为止。
room-end-ask = 还没扫完的人按当前进度排名。
room-replay-of = { $name } 的录像
clubs-title = 俱乐部
clubs-about = 俱乐部每天有自己的棋盘，还有日榜、周榜和总榜。
club-create = 创建俱乐部
club-name = 俱乐部名称
club-approves = 新成员需要批准
club-table = 排行榜
club-earlier = 前一天
club-later = 后一天
club-invitation = 邀请
club-renew = 更换链接
club-renew-ask = 旧链接会失效，现有成员不受影响。
club-admit = 批准
club-remove-result = 删除 { $name } 的成绩
club-remove-result-ask = 这个成绩会从所有榜单中删除，当天也不能再玩。
club-leave = 退出俱乐部
club-leave-ask = 再次加入需要邀请和管理员的批准。如果你是管理员，将由最早加入的成员接任。
club-back = 返回俱乐部
sync-title = 同步
sync-about = 让各台设备上的对局和训练保持一致。记录保存在 { $server }，不需要密码或邮箱。
sync-turn-on = 开启同步
sync-turn-off = 关闭同步
sync-have-code = 我有配对码
sync-code = 配对码或恢复码
sync-pair-ask = 本机的对局、训练和俱乐部将并入生成此代码的账号。如果两边在同一个俱乐部，会合并为一个成员，每天只保留较早的那一局。请确认那是你自己的账号。
sync-pair = 添加这台设备
sync-add-device = 添加设备
sync-add-how = 用另一台设备扫码，或者打开“联机”，选择“我有配对码”。配对码只能用一次，{ $minutes } 分钟内有效。
sync-recovery = 恢复码
sync-recovery-ask = 你已经有恢复码了。生成新的之后，旧的会失效。
sync-now = 立即同步
sync-busy = 正在同步……已完成 { $count } 局
sync-done = 已同步（{ $time }）。
sync-added = { $date } 添加
sync-revoke-ask = { $name } 将不能再同步，也看不到你的俱乐部。它上面已有的记录会保留。
sync-delete = 删除账号
sync-paused = 同步已停止，请打开“联机”查看原因。
sync-recovery-replace = 更换恢复码
together-back = 回到你的房间
club-withdraw = 撤回申请
