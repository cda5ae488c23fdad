### 比赛、俱乐部和同步。


## 问题

online-old-client = 这个服务器需要新版的 saolei。请更新程序，或刷新页面。
online-old-server = 这个服务器比你的 saolei 旧，请管理员更新它。
online-malformed = 服务器无法理解这个请求。
online-too-large = 内容太大，服务器不接收。
online-too-fast = 请求太多了，请过一分钟再试。
online-server-full = 服务器已满，请告诉管理员。
online-unavailable = 服务器暂时无法处理，请稍后再试。
online-unreachable = 连不上服务器。请检查地址和网络。
online-not-a-server = 这个地址上没有 saolei 服务器。
online-bad-link = 链接不完整。请再要一次，并完整复制。
online-no-room = 没有这个房间。它可能已经关闭，或者链接不对。
online-room-full = 房间已满，最多 { $most } 人。
online-removed = 房主把你移出了房间。
online-replaced = 你已在另一个窗口加入，请在那里继续。
online-only-host = 只有房主可以这样做。
online-not-now = 现在不能这样做。
online-no-replay = 没有这个录像。
online-unknown-device = 服务器已不认识这台设备。本机的记录都还在，重新开启同步即可继续。
online-revoked = 这台设备已被移出账号。本机的记录都还在。
online-wrong-code = 代码不对或已过期。配对码只能用一次，{ $minutes } 分钟内有效。
online-too-many-devices = 一个账号最多 { $most } 台设备，请先移除一台。
online-account-full = 你的账号已用完服务器上的 { $gib } GiB。新的对局只留在本机。
online-wrong-invitation = 这个邀请已失效，请向俱乐部的管理员再要一个。
online-not-member = 你不是这个俱乐部的成员。
online-only-owner = 只有俱乐部的管理员可以这样做。
online-club-full = 俱乐部已满，最多 { $most } 人。
online-too-many-clubs = 最多加入 { $most } 个俱乐部，请先退出一个。
online-play-first = 玩过这个棋盘，或者过了这一天，才能看录像。

## 比赛

together-title = 联机
room-title = 比赛
room-joining = 正在加入……
room-reconnecting = 连接断了。可以继续玩，恢复后会自动补发。
room-invite = 把链接发给大家，人齐了就开始。
room-wait = 等待 { $host } 开始。
room-countdown = 所有人的棋盘相同，不用猜。最先扫完的获胜。
room-under-way = 比赛进行中。
room-next-time = 这一轮已经开始，你从下一轮加入。
room-playing-on = 你在继续练习，名次不会改变。
room-cleared = 用时 { $time }，{ $all } 人中第 { $place } 名。
room-cleared-alone = 扫完了，用时 { $time }。
room-stopped = { $result }，{ $all } 人中第 { $place } 名。
room-stopped-alone = { $result }。
room-result-mine = { $share } 时踩雷
room-result-time-up = 止于 { $share }
room-result-left = { $share } 时离开
room-luck = 有猜测，全部猜中的概率为 { $chance }
room-round = 第 { $number }/{ $all } 轮
room-rounds = { $count } 轮
room-you = 你
room-host = 房主
room-bot = 机器人
room-watching = 观战
room-away = 暂离
room-left = 已离开
room-pace = { $pace ->
        [slow] 蜗牛
        [steady] 乌龟
        [quick] 兔子
       *[expert] 猎豹
    }
room-start = 开始
room-next-round = 下一轮
room-rematch = 再来一场
room-end-round = 结束本轮
room-results = 成绩
room-players = 玩家：{ $count }
room-score = 总分
room-points = { $count } 分
room-time-left = 剩余时间
room-add-bot = 添加机器人
room-only-watch = 我只观战
room-leave = 离开
room-remove = 移除
room-default-name = 玩家

## 俱乐部

club-board = 俱乐部棋盘
club-play = 玩今天的棋盘
club-unused = 今天的棋盘只有一次机会，限时 { $minutes } 分钟，一打开就开始计时。
club-under-way = 你的这一局还没结束，仍在计时。
club-spent = 今天的棋盘你已经玩过了。俱乐部所在时区的午夜会换新的。
club-week = 本周
club-all-time = 总榜
club-wins = { $played } 局 { $wins } 胜
club-mean = 平均 { $time }
club-no-results = 还没有成绩。
club-members = 成员
club-owner = 管理员
club-waiting = 等待批准
club-asked = 你已申请加入 { $club }，正在等待管理员批准。

## 同步

sync-new-device = 有一台新设备加入了你的账号：{ $name }。如果不是你的，请移除它。
sync-left-out = 有 { $count } 条记录已损坏或太大，无法同步。
sync-this-device = 本机
sync-recovery-how = 请把这个恢复码保存好。设备全部丢失时可以用它找回记录；拿到它的人也能加入你的账号。旧的恢复码随即失效。
sync-delete-ask = 这会删除服务器上你的全部数据，包括俱乐部的成员身份。各设备上的记录不会删除。
room-you-watch = 你只观战。大家准备好了就开始。
