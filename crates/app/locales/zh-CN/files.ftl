
## 文件的问题。这些文字接在文件名和冒号之后。

file-at-line = 第 { $line } 行：{ $problem }
file-at-column = 第 { $line } 行第 { $column } 个字符：{ $problem }
file-wanted-board = 雷图（由 * 和 . 组成的文本、MBF 或 ABF 文件，或录像）
file-wanted-position = 局面（PNG、JPEG 或 WebP 截图，或一行行格子的文本）
file-wanted-replay = 录像（AVF、EVF、EVFS、MVF、RAWVF 或 RMV）
file-too-large = 文件超过了 { $limit } MiB，雷图、局面和录像都不能这么大。请确认没有选错文件。
file-empty = 文件是空的。请确认已经保存，也没有选错文件。
file-unrecognised = 这不是{ $wanted }。请确认文件完整，也没有选错。
file-is-board = 这是雷图，不是{ $wanted }。
file-is-position = 这是局面，不是{ $wanted }。
file-is-replay = 这是录像，不是{ $wanted }。
file-truncated = { $format } 文件提前结束了：文件不完整，或者根本不是 { $format }。请重新复制或下载。
file-damaged = { $format } 文件在第 { $offset } 字节处无法解析：文件已损坏，或者根本不是 { $format }。请重新复制或下载。
file-version = saolei 读不了 { $format } 第 { $version } 版。请确认没有选错文件，或另存为较旧的版本。
file-other-rules = 这一局用了 saolei 没有的规则（{ $rule }）。
file-side = 雷区不能是 { $size }。宽和高都必须在 1 到 { $side } 之间。
file-too-many-mines = { $size } 的雷区放不下 { $mines } 颗雷。至少要留一个安全格，最多只能放 { $most } 颗。
file-grid-too-large = 雷区的宽或高超过了 { $side }。请换一个小一些的。
file-mine-off-board = 有一颗雷在 { $size } 的雷区之外，文件已损坏。请重新复制或下载。
file-repeated-mine = { $cell } 的雷出现了两次，文件已损坏。请重新复制或下载。
file-mine-count = 文件头写着 { $stated } 颗雷，雷区上却有 { $found } 颗。请改正其中一处，或重新获取文件。
file-board-character = 雷图里不能有“{ $found }”。雷写 *，安全格写 .，起点写 S。
file-position-character = 局面里不能有“{ $found }”。已翻开的格子写 0 到 8，未翻开的写 H，旗子写 F。
file-replay-character = RAWVF 的雷图里不能有“{ $found }”。雷写 *，安全格写 0。
file-row-length = 这一行有 { $found } 格，而雷区宽 { $expected } 格。请把每一行都写成这个长度。
file-row-count = 雷区有 { $found } 行，而文件头写的高度是 { $expected }。请改正行数或文件头。
file-header = 缺少总雷数。请在最上面加一行“宽x高x雷数”，例如 30x16x99。
file-value = { $key } 的值不是合适的数字。请写一个整数，或删掉这一行。
file-second-start = 这是第二个 S，而起点只能有一个。请把其中一个改成点。
file-several-boards = 从这里开始是第二个雷区，而一次只能用一个。请分别存成单独的文件。
file-board-too-large = { $format } 最大只能保存 { $side }x{ $side } 的雷区。请改为导出 .rawvf 或 .txt。
file-game-too-long = 这一局太长，{ $format } 存不下。它的雷图仍然可以导出为 .txt。
file-several-games = 这个文件里有多局（{ $games } 局），而这里只能用一局。导入（import）它，每一局都会加入历史记录。
file-too-many-games = 文件里超过 { $limit } 局，超出了单个文件的上限。请分成几个文件保存。
file-no-board = 事件从这里开始，但上面没有“Board:”，无法知道雷的位置。请使用录像本身，而不是它的统计结果。
file-mistyped-event = 这条鼠标事件无法识别。请写成“1.250 lc 3 2 (40 24)”的形式，事件名为 lc、lr、rc、rr、mc、mr、sc 或 mv。
file-starts-open = 这一局开始时已有格子翻开（多见于专项练习），而 saolei 只能回放完整的对局。
file-missing-key = 缺少“{ $key }:”这一行。请把它连同数值写在雷区上方。
file-real-character = [real] 下面不能用“{ $found }”。雷写 *，安全格写 0 到 8。
file-view-character = [view] 下面不能用“{ $found }”。已翻开的格子写 0 到 8，未翻开写 U，旗写 F。

## Above each game of a file that has several

file-game-of = 第 { $number } 局，共 { $games } 局
position-gap = 空位
position-sign = “{ $sign }”
position-read-closed = { $signs }当作未翻开的格子。
position-read-zero = { $sign }当作 0。
position-read-total = { $total } 当作总雷数。
position-read-labels = 行号和列号已略去。
file-swapped = 宽和高好像写反了。宽在前，请写成 { $height }x{ $width }。
file-either-zero = { $first }和{ $second }都可能表示 0。已翻开的空格请写成 0。
position-read-no-total = 第 { $line } 行的雷数没有采用，因为它未必是这些格子的总雷数。
