### 比賽、俱樂部和同步。


## 問題

online-old-client = 這個伺服器需要新版的 saolei。請更新程式，或重新整理頁面。
online-old-server = 這個伺服器比你的 saolei 舊，請管理員更新它。
online-malformed = 伺服器無法理解這個請求。
online-too-large = 內容太大，伺服器不接收。
online-too-fast = 請求太多了，請過一分鐘再試。
online-server-full = 伺服器已滿，請告訴管理員。
online-unavailable = 伺服器暫時無法處理，請稍後再試。
online-unreachable = 連不上伺服器。請檢查地址和網路。
online-not-a-server = 這個地址上沒有 saolei 伺服器。
online-bad-link = 連結不完整。請再要一次，並完整複製。
online-no-room = 沒有這個房間。它可能已經關閉，或者連結不對。
online-room-full = 房間已滿，最多 { $most } 人。
online-removed = 房主把你移出了房間。
online-replaced = 你已在另一個窗口加入，請在那裡繼續。
online-only-host = 只有房主可以這樣做。
online-not-now = 現在不能這樣做。
online-no-replay = 沒有這個錄影。
online-unknown-device = 伺服器已不認識這台裝置。本機的記錄都還在，重新開啟同步即可繼續。
online-revoked = 這台裝置已被移出帳號。本機的記錄都還在。
online-wrong-code = 代碼不對或已過期。配對碼只能用一次，{ $minutes } 分鐘內有效。
online-too-many-devices = 一個帳號最多 { $most } 台裝置，請先移除一台。
online-account-full = 你的帳號已用完伺服器上的 { $gib } GiB。新的對局只留在本機。
online-wrong-invitation = 這個邀請已失效，請向俱樂部的管理員再要一個。
online-not-member = 你不是這個俱樂部的成員。
online-only-owner = 只有俱樂部的管理員可以這樣做。
online-club-full = 俱樂部已滿，最多 { $most } 人。
online-too-many-clubs = 最多加入 { $most } 個俱樂部，請先退出一個。
online-play-first = 玩過這個棋盤，或者過了這一天，才能看錄影。

## 比賽

together-title = 連線對戰
room-title = 比賽
room-joining = 正在加入……
room-reconnecting = 連線斷了。可以繼續玩，恢復後會自動補發。
room-invite = 把連結發給大家，人齊了就開始。
room-wait = 等待 { $host } 開始。
room-countdown = 所有人的棋盤相同，不用猜。最先掃完的獲勝。
room-under-way = 比賽進行中。
room-next-time = 這一輪已經開始，你從下一輪加入。
room-playing-on = 你在繼續練習，名次不會改變。
room-cleared = 用時 { $time }，{ $all } 人中第 { $place } 名。
room-cleared-alone = 掃完了，用時 { $time }。
room-stopped = { $result }，{ $all } 人中第 { $place } 名。
room-stopped-alone = { $result }。
room-result-mine = { $share } 時踩雷
room-result-time-up = 止於 { $share }
room-result-left = { $share } 時離開
room-luck = 有猜測，全部猜中的概率為 { $chance }
room-round = 第 { $number }/{ $all } 輪
room-rounds = { $count } 輪
room-you = 你
room-host = 房主
room-bot = 機器人
room-watching = 觀戰
room-away = 暫離
room-left = 已離開
room-pace = { $pace ->
        [slow] 蝸牛
        [steady] 烏龜
        [quick] 兔子
       *[expert] 獵豹
    }
room-start = 開始
room-next-round = 下一輪
room-rematch = 再來一場
room-end-round = 結束本輪
room-results = 成績
room-players = 玩家：{ $count }
room-score = 總分
room-points = { $count } 分
room-time-left = 剩餘時間
room-add-bot = 新增機器人
room-only-watch = 我只觀戰
room-leave = 離開
room-remove = 移除
room-default-name = 玩家

## 俱樂部

club-board = 俱樂部棋盤
club-play = 玩今天的棋盤
club-unused = 今天的棋盤只有一次機會，限時 { $minutes } 分鐘，一打開就開始計時。
club-under-way = 你的這一局還沒結束，仍在計時。
club-spent = 今天的棋盤你已經玩過了。俱樂部所在時區的午夜會換新的。
club-week = 本週
club-all-time = 總榜
club-wins = { $played } 局 { $wins } 勝
club-mean = 平均 { $time }
club-no-results = 還沒有成績。
club-members = 成員
club-owner = 管理員
club-waiting = 等待批准
club-asked = 你已申請加入 { $club }，正在等待管理員批准。

## 同步

sync-new-device = 有一台新裝置加入了你的帳號：{ $name }。如果不是你的，請移除它。
sync-left-out = 有 { $count } 條記錄已損壞或太大，無法同步。
sync-this-device = 本機
sync-recovery-how = 請把這個恢復碼儲存好。裝置全部丟失時可以用它找回記錄；拿到它的人也能加入你的帳號。舊的恢復碼隨即失效。
sync-delete-ask = 這會刪除伺服器上你的全部資料，包括俱樂部的成員身份。各裝置上的記錄不會刪除。
room-you-watch = 你只觀戰。大家準備好了就開始。
