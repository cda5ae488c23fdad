
## 檔案的問題。這些文字接在檔名和冒號之後。

file-at-line = 第 { $line } 行：{ $problem }
file-at-column = 第 { $line } 行第 { $column } 個字元：{ $problem }
file-wanted-board = 地雷圖（由 * 和 . 組成的文字、MBF 或 ABF 檔，或重播檔）
file-wanted-position = 盤面（PNG、JPEG 或 WebP 截圖，或一列列格子的文字）
file-wanted-replay = 重播檔（AVF、EVF、EVFS、MVF、RAWVF 或 RMV）
file-too-large = 檔案超過 { $limit } MiB，地雷圖、盤面和重播檔都不能這麼大。請確認沒有選錯檔案。
file-empty = 檔案是空的。請確認已經存檔，也沒有選錯檔案。
file-unrecognised = 這不是{ $wanted }。請確認檔案完整，也沒有選錯。
file-is-board = 這是地雷圖，不是{ $wanted }。
file-is-position = 這是盤面，不是{ $wanted }。
file-is-replay = 這是重播檔，不是{ $wanted }。
file-truncated = { $format } 檔提早結束了：檔案不完整，或者根本不是 { $format }。請重新複製或下載。
file-damaged = { $format } 檔在第 { $offset } 個位元組無法解讀：檔案已損毀，或者根本不是 { $format }。請重新複製或下載。
file-version = saolei 無法讀取 { $format } 第 { $version } 版。請確認沒有選錯檔案，或另存成較舊的版本。
file-other-rules = 這一局用了 saolei 沒有的規則（{ $rule }）。
file-side = 盤面不能是 { $size }。寬和高都必須在 1 到 { $side } 之間。
file-too-many-mines = { $size } 的盤面放不下 { $mines } 顆地雷。至少要留一個安全的格子，最多只能放 { $most } 顆。
file-grid-too-large = 盤面的寬或高超過 { $side }。請換一個小一點的。
file-mine-off-board = 有一顆地雷在 { $size } 的盤面之外，檔案已損毀。請重新複製或下載。
file-repeated-mine = { $cell } 的地雷出現了兩次，檔案已損毀。請重新複製或下載。
file-mine-count = 檔頭寫著 { $stated } 顆地雷，盤面上卻有 { $found } 顆。請更正其中一處，或重新取得檔案。
file-board-character = 地雷圖裡不能有「{ $found }」。地雷寫 *，安全的格子寫 .，起點寫 S。
file-position-character = 盤面裡不能有「{ $found }」。已翻開的格子寫 0 到 8，未翻開的寫 H，旗子寫 F。
file-replay-character = RAWVF 的地雷圖裡不能有「{ $found }」。地雷寫 *，安全的格子寫 0。
file-row-length = 這一行有 { $found } 格，但盤面寬 { $expected } 格。請把每一行都寫成這個長度。
file-row-count = 盤面有 { $found } 列，但檔頭寫的高度是 { $expected }。請更正列數或檔頭。
file-header = 缺少地雷總數。請在最上面加一行「寬x高x地雷數」，例如 30x16x99。
file-value = { $key } 的值不是合適的數字。請寫一個整數，或刪除這一行。
file-second-start = 這是第二個 S，但起點只能有一個。請把其中一個改成點。
file-several-boards = 從這裡開始是第二個盤面，但一次只能用一個。請分別存成不同的檔案。
file-board-too-large = { $format } 最大只能儲存 { $side }x{ $side } 的盤面。請改成匯出 .rawvf 或 .txt。
file-game-too-long = 這一局太長，{ $format } 存不下。它的地雷圖仍然可以匯出成 .txt。
file-several-games = 這個檔案裡有多局（{ $games } 局），但這裡只能用一局。匯入（import）後，每一局都會加入歷史紀錄。
file-too-many-games = 檔案裡超過 { $limit } 局，超出單一檔案的上限。請分成幾個檔案儲存。
file-no-board = 事件從這裡開始，但上面沒有「Board:」，無法得知地雷的位置。請使用重播檔本身，而不是它的統計結果。
file-mistyped-event = 這筆滑鼠事件無法辨識。請寫成「1.250 lc 3 2 (40 24)」的形式，事件名稱為 lc、lr、rc、rr、mc、mr、sc 或 mv。
file-starts-open = 這一局開始時已有格子翻開（常見於專項練習），但 saolei 只能重播完整的對局。
file-missing-key = 缺少「{ $key }:」這一行。請把它連同數值寫在盤面上方。
file-real-character = [real] 下面不能用「{ $found }」。地雷寫 *，安全的格子寫 0 到 8。
file-view-character = [view] 下面不能用「{ $found }」。已翻開的格子寫 0 到 8，未翻開寫 U，旗子寫 F。

## Above each game of a file that has several

file-game-of = 第 { $number } 局，共 { $games } 局
position-gap = 空位
position-sign = 「{ $sign }」
position-read-closed = { $signs }當作未翻開的格子。
position-read-zero = { $sign }當作 0。
position-read-total = { $total } 當作地雷總數。
position-read-labels = 列號和欄號已略去。
file-swapped = 寬和高好像寫反了。寬在前，請寫成 { $height }x{ $width }。
file-either-zero = { $first }和{ $second }都可能表示 0。已翻開的空格請寫成 0。
position-read-no-total = 第 { $line } 行的地雷數沒有採用，因為它未必是這些格子的地雷總數。
