### 教練

coach-no-games = 教練要看你的對局。先玩幾局再來吧。
coach-nothing = 最近的對局裡沒有失誤。在同一難度贏滿五局，教練就會告訴你時間花在哪裡。
coach-next-fatal = 接下來練：{ $name }。最近有 { $count } 局因此踩雷。
coach-next-pauses = 接下來練：{ $name }。最近在這上面卡了 { $count } 次。
coach-next-missed = 接下來練：{ $name }。最近遇到 { $seen } 次，漏判 { $missed } 次。
coach-games = 根據最近 { $games } 局統計。「遇到」指這種技巧是當時最簡單的走法。
coach-technique = 技巧
coach-seen = 遇到
coach-missed = 漏判
coach-fatal = 踩雷
coach-pauses = 卡住
coach-median = 時間中位數
coach-trend = 趨勢
coach-better = 進步
coach-worse = 退步
coach-next-hints = 接下來練：{ $name }。最近為它用了 { $count } 次提示。
coach-next-puzzles = 接下來練：{ $name }。最近做錯了 { $count } 道這類題。
coach-helped = 最近有 { $games } 局用了幫助。多做判雷題，就能自己找到這些走法。
coach-hints = 提示
coach-puzzles = 錯題

## 時間花在哪裡

insight-cause = { $cause ->
        [thinking] 思考
        [travel] 移動
        [clicking] 點擊
       *[wasted-clicks] 多餘點擊
    }
insight-no-change = { $board }：沒有哪一項還能明顯省時間。試試更難的雷區吧。
insight-pattern = { $board }：你常在定式上停下來想，最費時的是{ $name }。練到一眼認出，每局約能省 { $saves }。
insight-thinking = { $board }：最能省的是思考時間。手點這一格時，眼睛先看下一個數字，每局約能省 { $saves }。
insight-travel = { $board }：最能省的是移動時間。先把手邊的格子清完再換地方，每局約能省 { $saves }。
insight-clicking = { $board }：不用想的格子也點得偏慢。節奏再快些、勻些，每局約能省 { $saves }。
insight-waste = { $board }：每局 { $clicks } 次點擊裡有 { $wasted } 次是多餘的，去掉能避免的那些，約能省 { $saves }。{ $kind ->
        [empty-chord] 先做到：確實能翻開格子時再快速翻開。
        [empty-click] 先做到：不在沒有效果的地方點。
        [unused-flag] 先做到：接下來要快速翻開時才插旗。
        [removed-flag] 先做到：判準了再插旗。
       *[missed-chord] 先做到：能快速翻開的地方不一格格點。
    }
insight-latest = 最近 { $games } 局
insight-best = 最快 { $games } 局
insight-earlier = 前 { $first }–{ $last } 局
insight-start = 開局
insight-middle = 中盤
insight-end = 殘局
insight-whole = 每局勝局的平均用時
insight-thirds = 按進度分三段
insight-over-time = 歷次勝局的變化
insight-better = 最近 { $games } 局勝局確實比之前快。
insight-steady = 最近 { $games } 局勝局和之前的差別在正常波動之內。
insight-worse = 最近 { $games } 局勝局確實比之前慢。
insight-pattern-time = 每次想 { $each }，每局 { $often } 次
insight-target = 要達到 { $time }，需要 { $speed } 3BV/s，你現在是 { $speed_now }。手速不變，就要把點擊從 { $clicks_now } 次減到 { $clicks } 次；點擊不減，就要從每秒 { $pace_now } 次提到 { $pace } 次。
insight-target-reached = 你已經快過 { $time } 了：勝局平均用時 { $now }。
moment-thinking = 一步想了 { $took }：{ $name }
moment-travel = 跳了 { $cells } 格，用時 { $took }
moment-clicking = 簡單的一下用了 { $took }
moment-waste = { $kind ->
        [empty-chord] 快速翻開卻沒翻開任何格子
        [empty-click] 點了卻沒有效果
        [unused-flag] 插了旗卻沒用上
        [removed-flag] 插了旗又拔掉
       *[missed-chord] 快速翻開能省 { $clicks } 次點擊
    }
moment-when = { $time }那局的第 { $at }

## 訓練圖表

trend-rating = 判雷題等級分
trend-rating-line = 等級分
trend-puzzle = 每題
trend-flash = 閃認：每個定式的秒數
trend-round = 每輪
trend-clicks = 最少點擊：多用的點擊
trend-region = 每題

## 匯出成試算表的對局記錄

csv-headings = 日期, 難度, 寬, 高, 雷數, 模式, 結果, 秒數, 3BV, 已解 3BV, 3BV/s, 點擊數, IOE, 盲掃, 練習, 匯入, 玩家
csv-yes = 是
csv-no = 否
