### 教练

coach-no-games = 教练要看你的对局。先玩几局再来吧。
coach-nothing = 最近的对局里没有失误。在同一难度赢满五局，教练就会告诉你时间花在哪里。
coach-next-fatal = 接下来练：{ $name }。最近有 { $count } 局因此踩雷。
coach-next-pauses = 接下来练：{ $name }。最近在这上面卡了 { $count } 次。
coach-next-missed = 接下来练：{ $name }。最近遇到 { $seen } 次，漏判 { $missed } 次。
coach-games = 根据最近 { $games } 局统计。“遇到”指这种技巧是当时最简单的走法。
coach-technique = 技巧
coach-seen = 遇到
coach-missed = 漏判
coach-fatal = 踩雷
coach-pauses = 卡住
coach-median = 用时中位数
coach-trend = 趋势
coach-better = 进步
coach-worse = 退步
coach-next-hints = 接下来练：{ $name }。最近为它用了 { $count } 次提示。
coach-next-puzzles = 接下来练：{ $name }。最近做错了 { $count } 道这类题。
coach-helped = 最近有 { $games } 局用了帮助。多做判雷题，就能自己找到这些走法。
coach-hints = 提示
coach-puzzles = 错题

## 时间花在哪里

insight-cause = { $cause ->
        [thinking] 思考
        [travel] 移动
        [clicking] 点击
       *[wasted-clicks] 多余点击
    }
insight-no-change = { $board }：没有哪一项还能明显省时间。试试更难的雷区吧。
insight-pattern = { $board }：你常在定式上停下来想，最费时的是{ $name }。练到一眼认出，每局约能省 { $saves }。
insight-thinking = { $board }：最能省的是思考时间。手点这一格时，眼睛先看下一个数字，每局约能省 { $saves }。
insight-travel = { $board }：最能省的是移动时间。先把手边的格子清完再换地方，每局约能省 { $saves }。
insight-clicking = { $board }：不用想的格子也点得偏慢。节奏再快些、匀些，每局约能省 { $saves }。
insight-waste = { $board }：每局 { $clicks } 次点击里有 { $wasted } 次是多余的，去掉能避免的那些，约能省 { $saves }。{ $kind ->
        [empty-chord] 先做到：确实能翻开格子时再快速翻开。
        [empty-click] 先做到：不在没有效果的地方点。
        [unused-flag] 先做到：接下来要快速翻开时才插旗。
        [removed-flag] 先做到：判准了再插旗。
       *[missed-chord] 先做到：能快速翻开的地方不一格格点。
    }
insight-latest = 最近 { $games } 局
insight-best = 最快 { $games } 局
insight-earlier = 前 { $first }–{ $last } 局
insight-start = 开局
insight-middle = 中盘
insight-end = 残局
insight-whole = 每局胜局的平均用时
insight-thirds = 按进度分三段
insight-over-time = 历次胜局的变化
insight-better = 最近 { $games } 局胜局确实比之前快。
insight-steady = 最近 { $games } 局胜局和之前的差别在正常波动之内。
insight-worse = 最近 { $games } 局胜局确实比之前慢。
insight-pattern-time = 每次想 { $each }，每局 { $often } 次
insight-target = 要达到 { $time }，需要 { $speed } 3BV/s，你现在是 { $speed_now }。手速不变，就要把点击从 { $clicks_now } 次减到 { $clicks } 次；点击不减，就要从每秒 { $pace_now } 次提到 { $pace } 次。
insight-target-reached = 你已经快过 { $time } 了：胜局平均用时 { $now }。
moment-thinking = 一步想了 { $took }：{ $name }
moment-travel = 跳了 { $cells } 格，用时 { $took }
moment-clicking = 简单的一下用了 { $took }
moment-waste = { $kind ->
        [empty-chord] 快速翻开却没翻开任何格子
        [empty-click] 点了却没有效果
        [unused-flag] 插了旗却没用上
        [removed-flag] 插了旗又拔掉
       *[missed-chord] 快速翻开能省 { $clicks } 次点击
    }
moment-when = { $time }那局的第 { $at }

## 训练图表

trend-rating = 判雷题等级分
trend-rating-line = 等级分
trend-puzzle = 每题
trend-flash = 闪认：每个定式的秒数
trend-round = 每轮
trend-clicks = 最少点击：多用的点击
trend-region = 每题

## 导出成电子表格的对局记录

csv-headings = 日期, 难度, 宽, 高, 雷数, 模式, 结果, 秒数, 3BV, 已解 3BV, 3BV/s, 点击数, IOE, 盲扫, 练习, 导入, 玩家
csv-yes = 是
csv-no = 否
