<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Tr</name>
    <message>
        <source>The input&apos;s format, if its name does not show it.</source>
        <translation>入力の形式（ファイル名から分からないとき）。</translation>
    </message>
    <message>
        <source>The size of one floor.</source>
        <translation>1フロアの大きさ。</translation>
    </message>
    <message>
        <source>The output&apos;s format, if its name does not show it.</source>
        <translation>出力の形式（ファイル名から分からないとき）。</translation>
    </message>
    <message>
        <source>The map&apos;s address in hex (default E000).</source>
        <translation>マップのアドレス（16進、既定は E000）。</translation>
    </message>
    <message>
        <source>Write only this floor, counted from 1, or &quot;all&quot;.</source>
        <translation>この階（1から）だけを書き出します。&quot;all&quot; で全フロア。</translation>
    </message>
    <message>
        <source>A listing&apos;s first line number (default 1000).</source>
        <translation>リストの開始行番号（既定は 1000）。</translation>
    </message>
    <message>
        <source>The step between line numbers (default 10).</source>
        <translation>行番号の増分（既定は 10）。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で表示します。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number within the limits %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 には %2 から %3 までの整数を指定してください（指定された値: &quot;%4&quot;）。</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 20x20, with a limit of %2 a side, not &quot;%3&quot;.</source>
        <translation>--%1 には 20x20 のような大きさを指定してください。一辺の上限は %2 です（指定された値: &quot;%3&quot;）。</translation>
    </message>
    <message>
        <source>The file&apos;s name does not show its format. Name the format (--to).</source>
        <translation>ファイル名から形式が分かりません。形式を指定してください（--to）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Give it as X,Y or X,Y,FLOOR.</source>
        <translation>&quot;%1&quot; は位置として読めません。X,Y または X,Y,階 の形で指定してください。</translation>
    </message>
    <message>
        <source>%1 is outside the dungeon, which is %2. x and y count from 0, floors from 1.</source>
        <translation>%1 は迷宮（%2）の外です。x と y は 0 から、階は 1 から数えます。</translation>
    </message>
    <message>
        <source>Usage: meikyu-cli %1 %2 [options]</source>
        <translation>使い方: meikyu-cli %1 %2 [オプション]</translation>
    </message>
    <message>
        <source>Formats (* is also read):</source>
        <translation>形式（* は読み込みにも対応）:</translation>
    </message>
    <message>
        <source>Usage: meikyu-cli COMMAND [arguments]</source>
        <translation>使い方: meikyu-cli コマンド [引数]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>&quot;meikyu-cli COMMAND --help&quot; lists a command&apos;s options; --version prints the version.</source>
        <translation>&quot;meikyu-cli コマンド --help&quot; でオプションの一覧を、--version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>A file named - is standard input or output.</source>
        <translation>ファイル名の - は標準入力または標準出力です。</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 an error in the dungeon, or no route; 2 refused.</source>
        <translation>終了コード: 0 成功、1 迷宮にエラーあり・経路なし、2 処理できず。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Try meikyu-cli --help.</source>
        <translation>&quot;%1&quot; というコマンドはありません。meikyu-cli --help をご覧ください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>Write a dungeon in another format.</source>
        <translation>迷宮を別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Size: %1x%2</source>
        <translation>大きさ: %1x%2</translation>
    </message>
    <message>
        <source>Floors: %1</source>
        <translation>フロア数: %1</translation>
    </message>
    <message>
        <source>Bytes: %1, at %2h-%3h</source>
        <translation>バイト数: %1（%2h-%3h）</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>種類の番号: %1</translation>
    </message>
    <message>
        <source>Start: %1, facing %2</source>
        <translation>スタート: %1 %2向き</translation>
    </message>
    <message>
        <source>Print a dungeon&apos;s size, address and contents.</source>
        <translation>迷宮の大きさ、アドレス、内容を表示します。</translation>
    </message>
    <message>
        <source>The view is written as SVG, so the file&apos;s name must end in .svg.</source>
        <translation>3D表示は SVG で書き出します。ファイル名は .svg で終わるようにしてください。</translation>
    </message>
    <message>
        <source>--facing takes north, east, south or west, not &quot;%1&quot;.</source>
        <translation>--facing には north、east、south、west のいずれかを指定してください（指定された値: &quot;%1&quot;）。</translation>
    </message>
    <message>
        <source>Where the party stands (default: the start).</source>
        <translation>パーティの位置（既定はスタート地点）。</translation>
    </message>
    <message>
        <source>The way it faces: north, east, south or west.</source>
        <translation>向き: north、east、south、west。</translation>
    </message>
    <message>
        <source>Draw the first-person view as SVG.</source>
        <translation>3D表示を SVG に描きます。</translation>
    </message>
    <message>
        <source>An editor for first-person grid dungeons at one byte a cell.</source>
        <translation>1マス1バイトの3Dダンジョンを作るエディタです。</translation>
    </message>
    <message>
        <source>A project to open or a map to import.</source>
        <translation>開くプロジェクト、または読み込むマップ。</translation>
    </message>
    <message>
        <source>These floors are %1x%2, but the dungeon&apos;s are %3x%4. Resize one of them first.</source>
        <translation>追加するフロアは %1x%2 ですが、迷宮は %3x%4 です。先に大きさをそろえてください。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>ファイルに書き込めません: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Meikyu project</source>
        <translation>Meikyu プロジェクト</translation>
    </message>
    <message>
        <source>Binary image</source>
        <translation>バイナリイメージ</translation>
    </message>
    <message>
        <source>N-BASIC loader with symbol rows</source>
        <translation>N-BASIC ローダー（マップを文字で描いた DATA 文）</translation>
    </message>
    <message>
        <source>N-BASIC loader with hex rows and checksums</source>
        <translation>N-BASIC ローダー（16進とチェックサム）</translation>
    </message>
    <message>
        <source>N-BASIC DATA lines alone</source>
        <translation>N-BASIC の DATA 文のみ</translation>
    </message>
    <message>
        <source>Text with symbol rows</source>
        <translation>テキスト（マップを文字で描いたもの）</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. Choose from: %2.</source>
        <translation>&quot;%1&quot; という形式はありません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>Meikyu writes the format &quot;%1&quot; but does not read it.</source>
        <translation>&quot;%1&quot; 形式は書き出し専用で、読み込めません。</translation>
    </message>
    <message>
        <source>This row has %1 cells, where %2 are expected.</source>
        <translation>この行は %1 マスですが、%2 マス必要です。</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>マスの数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The project holds more than the limit of %1 values.</source>
        <translation>プロジェクト内の値が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The project is damaged or cut off; it must be JSON in UTF-8 (%1).</source>
        <translation>プロジェクトが壊れているか、途中で切れています。UTF-8 の JSON である必要があります（%1）。</translation>
    </message>
    <message>
        <source>an object is needed here.</source>
        <translation>ここにはオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>a list is needed here.</source>
        <translation>ここにはリストが必要です。</translation>
    </message>
    <message>
        <source>text is needed here.</source>
        <translation>ここには文字列が必要です。</translation>
    </message>
    <message>
        <source>true or false is needed here.</source>
        <translation>ここには true か false が必要です。</translation>
    </message>
    <message>
        <source>a whole number within the limits %1 to %2 is needed here.</source>
        <translation>ここには %1 から %2 までの整数が必要です。</translation>
    </message>
    <message>
        <source>The project is damaged at %1: %2</source>
        <translation>プロジェクトの %1 が壊れています: %2</translation>
    </message>
    <message>
        <source>BASIC line %1: %2</source>
        <translation>BASIC の %1 行: %2</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>テキストが上限の %1 行を超えています。</translation>
    </message>
    <message>
        <source>This is not a Meikyu project.</source>
        <translation>Meikyu のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>The project was saved by a newer Meikyu, in format version %1; this one reads up to version %2. Update Meikyu to open it.</source>
        <translation>このプロジェクトは新しい Meikyu（形式バージョン %1）で保存されています。読めるのはバージョン %2 までです。Meikyu を更新してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at x=%2 is not a symbol or colour that Meikyu knows.</source>
        <translation>x=%2 の &quot;%1&quot; は、記号としても色としても読めません。</translation>
    </message>
    <message>
        <source>the floor has %1 rows instead of %2.</source>
        <translation>フロアが %2 行ではなく %1 行あります。</translation>
    </message>
    <message>
        <source>%1 is not a colour. Colours are 0 to 7, or 8 to 15 with the mark.</source>
        <translation>%1 は色ではありません。色は 0～7（マーク付きは 8～15）です。</translation>
    </message>
    <message>
        <source>There are %1 rows of symbols, but %2 rows of colours.</source>
        <translation>記号は %1 行ありますが、色は %2 行です。</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %1 cells.</source>
        <translation>この行は上限の %1 マスを超えています。</translation>
    </message>
    <message>
        <source>Line %1 was passed over as a title: %2</source>
        <translation>%1 行目は見出しとして読み飛ばしました: %2</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>The byte %1h at offset %2 has a code that the %3 layout lacks.</source>
        <translation>オフセット %2 のバイト %1h は、「%3」の番号の付け方にはない種類です。</translation>
    </message>
    <message>
        <source>The map is %1 bytes long, which is not a whole number of %2x%3 floors (%4 bytes each).</source>
        <translation>マップの長さ %1 バイトは、%2x%3 のフロア（%4 バイト）で割り切れません。</translation>
    </message>
    <message>
        <source>%1 written as %2: %3</source>
        <translation>「%1」を「%2」として書き出し: %3 か所</translation>
    </message>
    <message>
        <source>Marks cleared: %1</source>
        <translation>消去したマーク: %1 か所</translation>
    </message>
    <message>
        <source>There is no floor %1: the floors are 1 to %2.</source>
        <translation>%1 階はありません。階は 1 から %2 までです。</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>Monsters, rare</source>
        <translation>モンスター（低頻度）</translation>
    </message>
    <message>
        <source>Monsters, common</source>
        <translation>モンスター（中頻度）</translation>
    </message>
    <message>
        <source>Monsters, frequent</source>
        <translation>モンスター（高頻度）</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Ladder up</source>
        <translation>上りはしご</translation>
    </message>
    <message>
        <source>Ladder down</source>
        <translation>下りはしご</translation>
    </message>
    <message>
        <source>False wall</source>
        <translation>見せかけの壁</translation>
    </message>
    <message>
        <source>One-way wall, south or east</source>
        <translation>一方通行の壁（南・東へ）</translation>
    </message>
    <message>
        <source>Swing door</source>
        <translation>スイングドア</translation>
    </message>
    <message>
        <source>One-way door, south or east</source>
        <translation>一方通行の扉（南・東へ）</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>One-way wall, north or west</source>
        <translation>一方通行の壁（北・西へ）</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>閉じた扉</translation>
    </message>
    <message>
        <source>One-way door, north or west</source>
        <translation>一方通行の扉（北・西へ）</translation>
    </message>
    <message>
        <source>There is no layout &quot;%1&quot;. Choose from: %2.</source>
        <translation>&quot;%1&quot; という番号の付け方はありません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>The size is %1x%2, but the limit for each side is 1 to %3.</source>
        <translation>大きさが %1x%2 ですが、一辺は 1～%3 に限られます。</translation>
    </message>
    <message>
        <source>There are %1 floors, but the limit is 1 to %2.</source>
        <translation>フロアが %1 ありますが、フロア数は 1～%2 に限られます。</translation>
    </message>
    <message>
        <source>There are %1 cells, but the limit is %2.</source>
        <translation>マスが %1 個ありますが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>east</source>
        <translation>東</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Give it in hex, from 0000 to FFFF.</source>
        <translation>&quot;%1&quot; はアドレスとして読めません。0000～FFFF の16進数で指定してください。</translation>
    </message>
    <message>
        <source>The listing would pass line %1. Use a lower first line or a smaller step, or export fewer floors.</source>
        <translation>行番号が %1 を超えます。開始行番号か増分を小さくするか、フロアを減らしてください。</translation>
    </message>
    <message>
        <source>At %1h the map would lie in ROM.</source>
        <translation>%1h では、マップが ROM の領域に入ります。</translation>
    </message>
    <message>
        <source>At %1h the map&apos;s %2 bytes would pass E9FFh and overwrite BASIC&apos;s work area.</source>
        <translation>%1h では、%2 バイトのマップが E9FFh を越えて BASIC のワークエリアを壊します。</translation>
    </message>
    <message>
        <source>At %1h the map leaves too little room beneath it for BASIC and a program of %2 bytes.</source>
        <translation>%1h では、マップの手前に BASIC と %2 バイトのプログラムを置く余裕がありません。</translation>
    </message>
    <message>
        <source>It fits at the address %1.</source>
        <translation>アドレス %1 なら収まります。</translation>
    </message>
    <message>
        <source>No address fits in 32K: export fewer floors, or use a more compact format.</source>
        <translation>32K に収まるアドレスはありません。フロアを減らすか、より小さい形式を使ってください。</translation>
    </message>
    <message>
        <source>BASIC line %1: the number %2 is out of range.</source>
        <translation>BASIC の %1 行: 数値 %2 が範囲外です。</translation>
    </message>
    <message>
        <source>This ladder leads out of the dungeon.</source>
        <translation>このはしごは迷宮の外へ続いている。</translation>
    </message>
    <message>
        <source>Ouch! The way is blocked.</source>
        <translation>いてっ！ 先へは進めない。</translation>
    </message>
    <message>
        <source>The door is closed. Enter opens it.</source>
        <translation>扉は閉まっている。Enter で開けられる。</translation>
    </message>
    <message>
        <source>There is no closed door ahead and no ladder here.</source>
        <translation>前に閉じた扉はなく、はしごもない。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>ファイル(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>アドレス(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>種類の番号(&amp;L):</translation>
    </message>
    <message>
        <source>Fl&amp;oors:</source>
        <translation>フロア(&amp;O):</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>すべてのフロア</translation>
    </message>
    <message>
        <source>First li&amp;ne:</source>
        <translation>開始行番号(&amp;N):</translation>
    </message>
    <message>
        <source>Line &amp;step:</source>
        <translation>行番号の増分(&amp;S):</translation>
    </message>
    <message>
        <source>Give the name of the file to write.</source>
        <translation>書き出すファイルの名前を入力してください。</translation>
    </message>
    <message>
        <source>File size: %1 bytes</source>
        <translation>ファイルサイズ: %1 バイト</translation>
    </message>
    <message>
        <source>Projects and maps</source>
        <translation>プロジェクトとマップ</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>New Dungeon</source>
        <translation>新しい迷宮</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Floors:</source>
        <translation>フロア数(&amp;F):</translation>
    </message>
    <message>
        <source>%1 bytes. From E000h the PC-8001 has room for %2.</source>
        <translation>%1 バイト。PC-8001 で E000h から使えるのは %2 バイトです。</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Find kind:</source>
        <translation>探す種類:</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Find colour:</source>
        <translation>探す色:</translation>
    </message>
    <message>
        <source>New kind:</source>
        <translation>新しい種類:</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>New colour:</source>
        <translation>新しい色:</translation>
    </message>
    <message>
        <source>In:</source>
        <translation>範囲:</translation>
    </message>
    <message>
        <source>The whole dungeon</source>
        <translation>迷宮全体</translation>
    </message>
    <message>
        <source>This floor</source>
        <translation>このフロア</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>Resize Dungeon</source>
        <translation>迷宮のサイズ変更</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>基準位置:</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Pick a brush</source>
        <translation>マスの内容を拾う</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>直線を引く</translation>
    </message>
    <message>
        <source>Shift+drag or Shift+click</source>
        <translation>Shift+ドラッグ、Shift+クリック</translation>
    </message>
    <message>
        <source>Place Party</source>
        <translation>パーティを置く</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+クリック</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大・縮小</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source>Middle-drag or Space+drag</source>
        <translation>中ボタンでドラッグ、Space+ドラッグ</translation>
    </message>
    <message>
        <source>Paint a wall in the preview</source>
        <translation>プレビューの壁を塗る</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>キーとマウスの操作</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>未保存の変更を異常終了から保護できていません。%1</translation>
    </message>
    <message>
        <source>Reads the chosen cell in N-BASIC</source>
        <translation>選んだマスを N-BASIC で読む式</translation>
    </message>
    <message>
        <source>Keeps BASIC below the map</source>
        <translation>BASIC がマップの領域を使わないようにする命令</translation>
    </message>
    <message>
        <source>Saves the map to tape from the monitor (MON)</source>
        <translation>モニタ（MON）からマップをテープに保存するコマンド</translation>
    </message>
    <message>
        <source>%1 of %2 bytes up to E9FFh</source>
        <translation>E9FFh までの %2 バイト中 %1 バイト</translation>
    </message>
    <message>
        <source>%1 bytes: %2 past E9FFh</source>
        <translation>%1 バイト: E9FFh を %2 バイト超過</translation>
    </message>
    <message>
        <source>byte %1h at %2h</source>
        <translation>値 %1h（%2h 番地）</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Type Byte</source>
        <translation>バイトの入力</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Set the spare bit in the cells that you paint (M)</source>
        <translation>塗るマスの予備ビットを立てます (M)</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>床の色: %1</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>壁の色: %1</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Paint kind and colour</source>
        <translation>種類と色を塗る</translation>
    </message>
    <message>
        <source>Paint kind only</source>
        <translation>種類だけ塗る</translation>
    </message>
    <message>
        <source>Paint colour only</source>
        <translation>色だけ塗る</translation>
    </message>
    <message>
        <source>Paint mark only</source>
        <translation>マークだけ塗る</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line; right-click picks.</source>
        <translation>ドラッグで塗ります。Shift で直線、右クリックでスポイト。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click to fill like cells that touch, or the selection.</source>
        <translation>つながった同じマス、または選択範囲をクリックで塗りつぶします。</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>四角形（塗り）</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>角から角へドラッグします。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>四角形（枠）</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Drag to put walls round a cleared floor.</source>
        <translation>ドラッグした範囲を空にして、壁で囲みます。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click to take a cell as the brush. Right-click does this with any tool.</source>
        <translation>クリックしたマスをブラシにします。どのツールでも右クリックで使えます。</translation>
    </message>
    <message>
        <source>Rectangle Select</source>
        <translation>矩形選択</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>同じマスを選択</translation>
    </message>
    <message>
        <source>Click to select all like cells; Shift adds.</source>
        <translation>クリックで同じマスをすべて選択します。Shift で追加。</translation>
    </message>
    <message>
        <source>Click to place the party and drag to turn it. Ctrl+click does this with any tool.</source>
        <translation>クリックでパーティを置き、ドラッグで向きを変えます。どのツールでも Ctrl+クリックで使えます。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>First-person view</source>
        <translation>3D表示</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1 %2向き</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save it again?</source>
        <translation>%1 がディスク上に見つかりません。保存し直しますか？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 の変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Something else has changed %1 since it was opened. Saving would overwrite those changes.</source>
        <translation>%1 は開いた後に別のプログラムで変更されています。保存するとその変更は失われます。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>&amp;Dungeon</source>
        <translation>迷宮(&amp;D)</translation>
    </message>
    <message>
        <source>Go to Floor Above</source>
        <translation>上のフロアへ</translation>
    </message>
    <message>
        <source>Go to Floor Below</source>
        <translation>下のフロアへ</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>サイズ変更(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add Floor</source>
        <translation>フロアを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add Floor</source>
        <translation>フロアの追加</translation>
    </message>
    <message>
        <source>&amp;Duplicate Floor</source>
        <translation>フロアを複製(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate Floor</source>
        <translation>フロアの複製</translation>
    </message>
    <message>
        <source>&amp;Rename Floor…</source>
        <translation>フロア名を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Move Floor &amp;Up</source>
        <translation>フロアを上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move Floor Do&amp;wn</source>
        <translation>フロアを下へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>De&amp;lete Floor</source>
        <translation>フロアを削除(&amp;L)</translation>
    </message>
    <message>
        <source>Move Floor</source>
        <translation>フロアの移動</translation>
    </message>
    <message>
        <source>Rename Floor</source>
        <translation>フロア名の変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Delete Floor</source>
        <translation>フロアの削除</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Copied %1x%2 cells.</source>
        <translation>%1x%2 マスをコピーしました。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Click to put the cells down. X, Y and Z flip and turn them; Esc cancels.</source>
        <translation>クリックで貼り付けます。X・Y・Z で反転と回転、Esc で中止。</translation>
    </message>
    <message>
        <source>Cells replaced: %1</source>
        <translation>%1 マスを置換しました。</translation>
    </message>
    <message>
        <source>Meikyu stopped with unsaved changes to %1, last made at %2. Recover them?</source>
        <translation>前回、%1 の変更（%2）を保存しないまま Meikyu が終了しました。復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>Castle: three floors with every kind</source>
        <translation>城: 全種類のマスを使った3フロア</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Save &amp;View as Picture…</source>
        <translation>3D表示を画像で保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像の保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>That is the project&apos;s own file. Export to another name.</source>
        <translation>プロジェクト自身のファイルです。別の名前で書き出してください。</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>書き出しの設定</translation>
    </message>
    <message>
        <source>Exported %1 bytes to %2.</source>
        <translation>%2 に %1 バイトを書き出しました。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>キーとマウスの操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Meikyu</source>
        <translation>Meikyu について(&amp;A)</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>描画(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>色(&amp;C)</translation>
    </message>
    <message>
        <source>Toggle the &amp;Mark</source>
        <translation>マークの切り替え(&amp;M)</translation>
    </message>
    <message>
        <source>Pa&amp;rty</source>
        <translation>パーティ(&amp;R)</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>左を向く</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>右を向く</translation>
    </message>
    <message>
        <source>Step Left</source>
        <translation>左へ一歩</translation>
    </message>
    <message>
        <source>Step Right</source>
        <translation>右へ一歩</translation>
    </message>
    <message>
        <source>Open Door or Climb</source>
        <translation>扉を開ける・はしごを使う</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>はしごを使う</translation>
    </message>
    <message>
        <source>Dig While Walking</source>
        <translation>歩きながら掘る</translation>
    </message>
    <message>
        <source>Digging: stepping forward clears the wall ahead.</source>
        <translation>掘りながら進みます。前進すると目の前の壁が通路になります。</translation>
    </message>
    <message>
        <source>Paint the Cell Ahead</source>
        <translation>目の前のマスを塗る</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>スタート地点へ移動</translation>
    </message>
    <message>
        <source>Set Start Here</source>
        <translation>ここをスタート地点にする</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>スタート地点の設定</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>ウィンドウに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>配置を初期状態に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>Show Floor &amp;Above</source>
        <translation>上のフロアを重ねて表示(&amp;A)</translation>
    </message>
    <message>
        <source>Show Floor &amp;Below</source>
        <translation>下のフロアを重ねて表示(&amp;B)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Where the party sets out (default: the start).</source>
        <translation>パーティの出発位置（既定はスタート地点）。</translation>
    </message>
    <message>
        <source>List a dungeon&apos;s problems; exit with 1 if any is an error.</source>
        <translation>迷宮の問題を一覧します。エラーがあれば終了コードは 1 です。</translation>
    </message>
    <message>
        <source>How many floors (default 1).</source>
        <translation>フロア数（既定は 1）。</translation>
    </message>
    <message>
        <source>The same seed gives the same dungeon (default 1).</source>
        <translation>シードが同じなら同じ迷宮になります（既定は 1）。</translation>
    </message>
    <message>
        <source>How much of it is rooms (default 50).</source>
        <translation>部屋の多さ（既定は 50）。</translation>
    </message>
    <message>
        <source>How many ways round there are (default 35).</source>
        <translation>回り道の多さ（既定は 35）。</translation>
    </message>
    <message>
        <source>How wide the monster zones are (default 50).</source>
        <translation>モンスター地帯の広さ（既定は 50）。</translation>
    </message>
    <message>
        <source>How many dead ends hold a chest (default 50).</source>
        <translation>行き止まりに宝箱を置く割合（既定は 50）。</translation>
    </message>
    <message>
        <source>Make a new dungeon that has no problems.</source>
        <translation>問題のない迷宮を自動生成します。</translation>
    </message>
    <message>
        <source>Find the shortest route between two cells; exit with 1 if there is none.</source>
        <translation>2つのマスの最短経路を求めます。経路がなければ終了コードは 1 です。</translation>
    </message>
    <message>
        <source>A generated floor must be at least %1x%1.</source>
        <translation>自動生成には %1x%1 以上の大きさが必要です。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Reachable cells: %3.</source>
        <translation>エラー %1 件、警告 %2 件、到達できるマス %3</translation>
    </message>
    <message>
        <source>Add the partner ladder</source>
        <translation>対になるはしごを置く</translation>
    </message>
    <message>
        <source>This ladder leads into a wall</source>
        <translation>はしごの先が壁です</translation>
    </message>
    <message>
        <source>This ladder has no partner</source>
        <translation>対になるはしごがありません</translation>
    </message>
    <message>
        <source>The start is inside a wall</source>
        <translation>スタート地点が壁の中です</translation>
    </message>
    <message>
        <source>This floor is out of reach</source>
        <translation>このフロアには到達できません</translation>
    </message>
    <message>
        <source>This chest is out of reach</source>
        <translation>この宝箱には到達できません</translation>
    </message>
    <message>
        <source>This ladder is out of reach</source>
        <translation>このはしごには到達できません</translation>
    </message>
    <message>
        <source>These open cells are out of reach</source>
        <translation>到達できない区画があります</translation>
    </message>
    <message>
        <source>There is no way back from here</source>
        <translation>ここに入ると戻れません</translation>
    </message>
    <message>
        <source>This warp can land where there is no way out</source>
        <translation>出口のない場所にワープすることがあります</translation>
    </message>
    <message>
        <source>The outer wall is open: a game would PEEK off the map</source>
        <translation>外壁に穴があり、マップの外を PEEK します</translation>
    </message>
    <message>
        <source>Close the border</source>
        <translation>外壁をふさぐ</translation>
    </message>
    <message>
        <source>This door leads nowhere</source>
        <translation>扉の先がありません</translation>
    </message>
    <message>
        <source>A black wall is invisible on the PC-8001</source>
        <translation>黒い壁は PC-8001 では見えません</translation>
    </message>
    <message>
        <source>Paint it white</source>
        <translation>白く塗る</translation>
    </message>
    <message>
        <source>The door opens.</source>
        <translation>扉を開けた。</translation>
    </message>
    <message>
        <source>You climb to %1.</source>
        <translation>はしごで %1 へ移動した。</translation>
    </message>
    <message>
        <source>Monsters attack!</source>
        <translation>モンスターが現れた！</translation>
    </message>
    <message>
        <source>A warp throws you elsewhere!</source>
        <translation>どこかへ飛ばされた！</translation>
    </message>
    <message>
        <source>You open a chest.</source>
        <translation>宝箱を開けた。</translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>経路はありません。</translation>
    </message>
    <message>
        <source>Steps: %1. Expected encounters: %2</source>
        <translation>%1 歩、遭遇回数の期待値 %2</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>&amp;Make:</source>
        <translation>作るもの(&amp;M):</translation>
    </message>
    <message>
        <source>A new dungeon</source>
        <translation>新しい迷宮</translation>
    </message>
    <message>
        <source>This floor (%1)</source>
        <translation>このフロア（%1）</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>シード(&amp;S):</translation>
    </message>
    <message>
        <source>Rooms:</source>
        <translation>部屋:</translation>
    </message>
    <message>
        <source>Loops:</source>
        <translation>回り道:</translation>
    </message>
    <message>
        <source>Monsters:</source>
        <translation>モンスター:</translation>
    </message>
    <message>
        <source>Treasure:</source>
        <translation>宝箱:</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>別の案(&amp;A)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Steps: %1    Encounters: %2    Chests: %3</source>
        <translation>歩数: %1    遭遇: %2    宝箱: %3</translation>
    </message>
    <message>
        <source>Dungeon Settings</source>
        <translation>迷宮の設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>The chance of an encounter on each step:</source>
        <translation>一歩ごとにモンスターと遭遇する確率:</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Purple cells can be reached only through false walls.</source>
        <translation>紫のマスへは、見せかけの壁を通り抜けないと行けません。</translation>
    </message>
    <message>
        <source>From the start to %1. %2</source>
        <translation>スタート地点から %1 まで: %2</translation>
    </message>
    <message>
        <source>Automap</source>
        <translation>オートマップ</translation>
    </message>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>E</source>
        <translation>東</translation>
    </message>
    <message>
        <source>S</source>
        <translation>南</translation>
    </message>
    <message>
        <source>W</source>
        <translation>西</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>自動生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>スタート地点からプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play from the &amp;Chosen Cell</source>
        <translation>選んだマスからプレイ(&amp;C)</translation>
    </message>
    <message>
        <source>Play cannot start at %1, which is inside a wall.</source>
        <translation>%1 は壁の中なので、プレイを始められません。</translation>
    </message>
    <message>
        <source>&amp;Distance from the Start</source>
        <translation>スタート地点からの距離(&amp;D)</translation>
    </message>
    <message>
        <source>Behind False &amp;Walls</source>
        <translation>隠し通路でしか行けない場所(&amp;W)</translation>
    </message>
    <message>
        <source>Route to the &amp;Chosen Cell</source>
        <translation>選んだマスへの経路(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>次の問題へ(&amp;N)</translation>
    </message>
    <message>
        <source>The layout that the input was written in, or a project that uses it.</source>
        <translation>入力での種類の番号の付け方、またはそれを使っているプロジェクト。</translation>
    </message>
    <message>
        <source>The encoding of the input and the program, such as Shift_JIS.</source>
        <translation>入力とプログラムの文字コード（Shift_JIS など）。</translation>
    </message>
    <message>
        <source>Whether bare numbers are decimal or hex.</source>
        <translation>接頭辞のない数値が10進か16進か。</translation>
    </message>
    <message>
        <source>How kinds are numbered: standard, classic, sequential, or the project&apos;s custom.</source>
        <translation>種類の番号の付け方: standard、classic、sequential、またはプロジェクトの custom。</translation>
    </message>
    <message>
        <source>A BASIC listing to put first on the tape.</source>
        <translation>テープの先頭に入れる BASIC リスト。</translation>
    </message>
    <message>
        <source>The program&apos;s name on the tape, for CLOAD.</source>
        <translation>テープ上のプログラム名（CLOAD 用）。</translation>
    </message>
    <message>
        <source>--radix takes 10 or 16, not &quot;%1&quot;.</source>
        <translation>--radix には 10 か 16 を指定してください（指定された値: &quot;%1&quot;）。</translation>
    </message>
    <message>
        <source>That is the file being read. Write to another name.</source>
        <translation>読み込み元のファイルです。別の名前で書き出してください。</translation>
    </message>
    <message>
        <source>Only a tape can carry a program. Write cmt, t88 or wav.</source>
        <translation>プログラムを入れられるのはテープだけです。cmt、t88、wav のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>This row has an odd number of hex digits.</source>
        <translation>この行は16進数字の個数が奇数です。</translation>
    </message>
    <message>
        <source>The checksum is wrong: this line is mistyped, or the one before it is missing.</source>
        <translation>チェックサムが合いません。この行に入力ミスがあるか、前の行が抜けています。</translation>
    </message>
    <message>
        <source>symbol rows in lines %1-%2</source>
        <translation>%1～%2 行の記号</translation>
    </message>
    <message>
        <source>numbers in lines %1-%2</source>
        <translation>%1～%2 行の数値</translation>
    </message>
    <message>
        <source>This DATA is longer than the limit of %1 characters.</source>
        <translation>この DATA 文は上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>The listing is past the limit of %1 lines.</source>
        <translation>リストが上限の %1 行を超えています。</translation>
    </message>
    <message>
        <source>Tape image (CMT)</source>
        <translation>テープイメージ（CMT）</translation>
    </message>
    <message>
        <source>Tape image (T88)</source>
        <translation>テープイメージ（T88）</translation>
    </message>
    <message>
        <source>Tape sound (WAV)</source>
        <translation>テープ音声（WAV）</translation>
    </message>
    <message>
        <source>Intel HEX</source>
        <translation>インテル HEX</translation>
    </message>
    <message>
        <source>Z80 assembler</source>
        <translation>Z80 アセンブラ</translation>
    </message>
    <message>
        <source>C array</source>
        <translation>C の配列</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV（表計算ソフト用）</translation>
    </message>
    <message>
        <source>Read as %1 (width x height x floors).</source>
        <translation>%1（幅 x 高さ x フロア数）として読み込みました。</translation>
    </message>
    <message>
        <source>That is the file of your own program. Export to another name.</source>
        <translation>ご自身のプログラムのファイルです。別の名前で書き出してください。</translation>
    </message>
    <message>
        <source>%1 is not a number from 0 to 255.</source>
        <translation>%1 は 0～255 の数値ではありません。</translation>
    </message>
    <message>
        <source>This line does not begin with a line number from 0 to %1.</source>
        <translation>この行は 0～%1 の行番号で始まっていません。</translation>
    </message>
    <message>
        <source>The program is far past the limit of the PC-8001&apos;s 32K.</source>
        <translation>プログラムが PC-8001 の上限 32K を大きく超えています。</translation>
    </message>
    <message>
        <source>The line number %1 is used twice.</source>
        <translation>行番号 %1 が重複しています。</translation>
    </message>
    <message>
        <source>The program has no lines.</source>
        <translation>プログラムに行がありません。</translation>
    </message>
    <message>
        <source>There is no section %1. The sections are:</source>
        <translation>%1 番のセクションはありません。セクションは次のとおりです:</translation>
    </message>
    <message>
        <source>Section %1 was read, out of:</source>
        <translation>次のうち %1 番のセクションを読み込みました:</translation>
    </message>
    <message>
        <source>At %1h the map&apos;s %2 bytes would pass FFFFh.</source>
        <translation>%1h では、%2 バイトのマップが FFFFh を越えます。</translation>
    </message>
    <message>
        <source>The quotation mark on this line is never closed.</source>
        <translation>この行の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>%1 bytes at %2h</source>
        <translation>%2h からの %1 バイト</translation>
    </message>
    <message>
        <source>The tape holds no block of machine code, and no DATA that could be a map.</source>
        <translation>テープにマシン語のブロックも、マップらしい DATA 文もありません。</translation>
    </message>
    <message>
        <source>A name on tape has at most %1 characters, and no quotation mark.</source>
        <translation>テープ上の名前は %1 文字までで、引用符は使えません。</translation>
    </message>
    <message>
        <source>Type on the PC-8001:</source>
        <translation>PC-8001 で次のように入力します:</translation>
    </message>
    <message>
        <source>A custom layout needs 16 hex digits for its codes, and 16 symbols.</source>
        <translation>番号を自分で決めるには、16 桁の16進数と 16 個の記号が必要です。</translation>
    </message>
    <message>
        <source>This cannot be its symbol</source>
        <translation>この記号は使えません</translation>
    </message>
    <message>
        <source>Same code as %1</source>
        <translation>「%1」と同じ番号です</translation>
    </message>
    <message>
        <source>Same symbol as %1</source>
        <translation>「%1」と同じ記号です</translation>
    </message>
    <message>
        <source>BASIC line %1: make sure that this CLEAR&apos;s address is below %2.</source>
        <translation>BASIC の %1 行: この CLEAR のアドレスが %2 より小さいことを確認してください。</translation>
    </message>
    <message>
        <source>BASIC line %1: CLEAR up to %2 would let BASIC overwrite the map. Use %3.</source>
        <translation>BASIC の %1 行: %2 までの CLEAR では、BASIC がマップを上書きします。%3 にしてください。</translation>
    </message>
    <message>
        <source>The T88 tag at offset %1 is cut off.</source>
        <translation>オフセット %1 の T88 タグが途中で切れています。</translation>
    </message>
    <message>
        <source>The tape holds more than the limit of %1 files.</source>
        <translation>テープ内のファイルが上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The block is cut off or damaged at offset %1.</source>
        <translation>ブロックがオフセット %1 で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>The record at offset %1 has a bad checksum.</source>
        <translation>オフセット %1 のレコードのチェックサムが合いません。</translation>
    </message>
    <message>
        <source>The BASIC program at offset %1 is cut off.</source>
        <translation>オフセット %1 の BASIC プログラムが途中で切れています。</translation>
    </message>
    <message>
        <source>Custo&amp;m Layout…</source>
        <translation>種類の番号を決める(&amp;M)…</translation>
    </message>
    <message>
        <source>BASIC Program</source>
        <translation>BASIC プログラム</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>プログラム(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Name on &amp;tape:</source>
        <translation>テープ上の名前(&amp;T):</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 の読み込み</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大きさ(&amp;S):</translation>
    </message>
    <message>
        <source>As typed below</source>
        <translation>下の欄で指定</translation>
    </message>
    <message>
        <source>&amp;Numbers:</source>
        <translation>数値(&amp;N):</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>10進</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16進</translation>
    </message>
    <message>
        <source>&amp;Add as Floors</source>
        <translation>フロアとして追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Paste as Cells</source>
        <translation>マスとして貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>The floors must be %1x%2, like the open dungeon&apos;s.</source>
        <translation>追加できるのは、開いている迷宮と同じ %1x%2 のフロアだけです。</translation>
    </message>
    <message>
        <source>Custom Layout</source>
        <translation>種類の番号と記号</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>The input&apos;s cells are followed by edge bytes.</source>
        <translation>入力のマスの後ろに、辺（薄い壁）のバイトが続きます。</translation>
    </message>
    <message>
        <source>The input ends in a table of events.</source>
        <translation>入力の末尾にイベント表があります。</translation>
    </message>
    <message>
        <source>The dungeon wraps around.</source>
        <translation>迷宮の端と端がつながっています。</translation>
    </message>
    <message>
        <source>Put the walls between cells.</source>
        <translation>壁をマスの間（薄い壁）に置きます。</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>薄い壁</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <translation>端と端をつなぐ</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>イベント数: %1</translation>
    </message>
    <message>
        <source>There are more events than the limit of %1.</source>
        <translation>イベントの数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>a row needs %1 groups of %2 characters, with a space between groups.</source>
        <translation>各行には、%2 文字のまとまりが空白区切りで %1 個必要です。</translation>
    </message>
    <message>
        <source>The map does not end in a table of events.</source>
        <translation>マップの末尾にイベント表がありません。</translation>
    </message>
    <message>
        <source>Event %1 of the table names a cell that is outside the dungeon, or that has an event already.</source>
        <translation>イベント表の %1 番目が、迷宮の外のマスか、すでにイベントのあるマスを指しています。</translation>
    </message>
    <message>
        <source>The warp at %1 leads to another floor, so this floor cannot be exported alone.</source>
        <translation>%1 のワープは別のフロアへ通じているため、このフロアだけを書き出すことはできません。</translation>
    </message>
    <message>
        <source>This warp&apos;s target is inside a wall</source>
        <translation>ワープ先が壁の中です</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Event at %1</source>
        <translation>%1 のイベント</translation>
    </message>
    <message>
        <source>&amp;Number:</source>
        <translation>番号(&amp;N):</translation>
    </message>
    <message>
        <source>N&amp;ote:</source>
        <translation>メモ(&amp;O):</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Warps to %1</source>
        <translation>%1 へワープする</translation>
    </message>
    <message>
        <source>Pick &amp;Target</source>
        <translation>ワープ先を選ぶ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Walls between cells, in a second byte for each cell</source>
        <translation>マスの間に立つ壁。1マスあたり1バイト増えます</translation>
    </message>
    <message>
        <source>Leaving one side enters the opposite one</source>
        <translation>端から出ると反対側から入ります</translation>
    </message>
    <message>
        <source>Numbers and notes on cells, and warps with fixed targets</source>
        <translation>マスに付ける番号とメモ、行き先の決まったワープ</translation>
    </message>
    <message>
        <source>Turning off thin walls or events removes them from every floor.</source>
        <translation>薄い壁やイベントをオフにすると、全フロアから削除されます。</translation>
    </message>
    <message>
        <source>Search numbers, notes and places</source>
        <translation>番号・メモ・位置で検索</translation>
    </message>
    <message>
        <source>To add an event, click a cell with the Event tool (Shift+E).</source>
        <translation>イベントツール（Shift+E）でマスをクリックすると追加できます。</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>該当するイベントはありません。</translation>
    </message>
    <message>
        <source>Paint walls as blocks</source>
        <translation>壁をブロックで置く</translation>
    </message>
    <message>
        <source>Otherwise they go on edges, and take the colour of the floor beside them</source>
        <translation>オフのときは辺に置かれ、隣の床と同じ色になります</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Click a cell to give it a number or a note, or a warp its target.</source>
        <translation>マスをクリックして、番号やメモ、ワープ先を設定します。</translation>
    </message>
    <message>
        <source>Warp Target</source>
        <translation>ワープ先</translation>
    </message>
    <message>
        <source>These cells have thin walls. Turn thin walls on in the dungeon&apos;s settings first.</source>
        <translation>このマスには薄い壁があります。先に迷宮の設定で薄い壁をオンにしてください。</translation>
    </message>
    <message>
        <source>Catacombs: thin walls, wrap-around and events</source>
        <translation>地下墓地: 薄い壁・ループ・イベント</translation>
    </message>
    <message>
        <source>Compress the floors, with a Z80 routine to unpack them.</source>
        <translation>フロアを圧縮し、展開用の Z80 ルーチンを付けます。</translation>
    </message>
    <message>
        <source>Do not, whatever the project says.</source>
        <translation>プロジェクトの設定にかかわらず圧縮しません。</translation>
    </message>
    <message>
        <source>--json and the output cannot both go to standard output.</source>
        <translation>--json の結果と出力の両方を標準出力に送ることはできません。</translation>
    </message>
    <message>
        <source>Only bin, hex and tapes can be packed.</source>
        <translation>圧縮できるのは bin、hex、テープだけです。</translation>
    </message>
    <message>
        <source>A game&apos;s N-BASIC starter alone</source>
        <translation>ゲームのひな形（N-BASIC リストのみ）</translation>
    </message>
    <message>
        <source>Meikyu&apos;s lines have been renumbered. Put them back at 10 to 90, and use RENUM 100,100 from now on.</source>
        <translation>Meikyu 用の行の番号が変わっています。10～90 行に戻し、今後は RENUM 100,100 を使ってください。</translation>
    </message>
    <message>
        <source>Export Game</source>
        <translation>ゲームの書き出し</translation>
    </message>
    <message>
        <source>Pack the floors</source>
        <translation>フロアを圧縮する</translation>
    </message>
    <message>
        <source>Packed:</source>
        <translation>圧縮後:</translation>
    </message>
    <message>
        <source>Export &amp;Game…</source>
        <translation>ゲームを書き出す(&amp;G)…</translation>
    </message>
    <message>
        <source>Preview as PC-&amp;8001</source>
        <translation>PC-8001 の画面でプレビュー(&amp;8)</translation>
    </message>
    <message>
        <source>This looks like DATA, but does not begin with a line number and that word. Was it mistyped, or broken across lines?</source>
        <translation>DATA 文のようですが、行番号と DATA で始まっていません。入力ミスや、行の途中での改行はありませんか？</translation>
    </message>
    <message>
        <source>The partner would replace what is at %1 (%2). Move that or the ladder first.</source>
        <translation>対になるはしごを置くと、%1 の「%2」が消えてしまいます。先にどちらかを移動してください。</translation>
    </message>
    <message>
        <source>Even when compressed, the floors take more than 64K.</source>
        <translation>圧縮しても、フロアのデータが 64K を超えます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出しています…</translation>
    </message>
    <message>
        <source>This game&apos;s floors are packed, and cannot be read back. Open its project instead.</source>
        <translation>このゲームのフロアは圧縮されているため、読み戻せません。プロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>The project&apos;s floors are %1x%2, which is not the size given.</source>
        <translation>このプロジェクトのフロアは %1x%2 で、指定された大きさと異なります。</translation>
    </message>
    <message>
        <source>The program lacks Meikyu&apos;s line 10, so its size and addresses were not refreshed.</source>
        <translation>プログラムに Meikyu 用の10行目がないため、大きさとアドレスは更新していません。</translation>
    </message>
    <message>
        <source>The project&apos;s targets use more than one layout, so it does not show which is meant.</source>
        <translation>書き出し先によって種類の番号の付け方が違うため、どれを指すのか決められません。</translation>
    </message>
    <message>
        <source>This is outside the project&apos;s folder. If that is meant, add --allow-outside.</source>
        <translation>プロジェクトのフォルダの外です。意図どおりなら --allow-outside を付けてください。</translation>
    </message>
    <message>
        <source>This project did not write this file on this computer, or it has changed since. To replace it, add --force.</source>
        <translation>このファイルは、このプロジェクトがこのコンピューターで書き出したものではないか、その後に変更されています。置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>The project has no target to write. Export it once from the editor, and save it.</source>
        <translation>プロジェクトに書き出し先がありません。エディタで一度書き出してから保存してください。</translation>
    </message>
    <message>
        <source>Replace files that this project did not write, or that have changed.</source>
        <translation>このプロジェクトが書き出していないファイルや、変更されたファイルも置き換えます。</translation>
    </message>
    <message>
        <source>Allow paths outside the project&apos;s folder.</source>
        <translation>プロジェクトのフォルダの外のパスを許可します。</translation>
    </message>
    <message>
        <source>Write all of a project&apos;s targets.</source>
        <translation>プロジェクトの書き出し先をすべて書き出します。</translation>
    </message>
    <message>
        <source>Target: %1 (%2)</source>
        <translation>書き出し先: %1 (%2)</translation>
    </message>
    <message>
        <source>this Meikyu does not know the format &quot;%1&quot;</source>
        <translation>このバージョンの Meikyu は形式「%1」に対応していません</translation>
    </message>
    <message>
        <source>it names no file</source>
        <translation>ファイル名が決まっていません</translation>
    </message>
    <message>
        <source>the starter is now your own program</source>
        <translation>ひな形はすでにあなたのプログラムになっています</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>%1 は書き出しませんでした。%2。</translation>
    </message>
    <message>
        <source>Two targets name this file. Give one of them another name.</source>
        <translation>2 つの書き出し先がこのファイルを指しています。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>this cell has an event already.</source>
        <translation>このマスにはすでにイベントがあります。</translation>
    </message>
    <message>
        <source>The target in the format &quot;%1&quot; is kept, but this Meikyu cannot write it.</source>
        <translation>形式「%1」の書き出し先はそのまま残しますが、このバージョンの Meikyu では書き出せません。</translation>
    </message>
    <message>
        <source>These members of the project mean nothing to this Meikyu, and are kept as they are: %1</source>
        <translation>プロジェクトの次の項目は、このバージョンの Meikyu では使われませんが、そのまま残します: %1</translation>
    </message>
    <message>
        <source>The project was not saved, because it could not be opened again. %1</source>
        <translation>開けないファイルになるため、プロジェクトを保存しませんでした。%1</translation>
    </message>
    <message>
        <source>The map does not fit the PC-8001&apos;s memory</source>
        <translation>マップが PC-8001 のメモリに収まりません</translation>
    </message>
    <message>
        <source>Move to an address that fits</source>
        <translation>収まるアドレスに移す</translation>
    </message>
    <message>
        <source>Errors in the game as it is exported: %1</source>
        <translation>書き出したゲームのエラー: %1 件</translation>
    </message>
    <message>
        <source>The ladders above and below both end at %1, and there is no room to move one. Move it by hand first.</source>
        <translation>上下のフロアのはしごがどちらも %1 につながっていて、移せる場所がありません。先に手でどちらかを移してください。</translation>
    </message>
    <message>
        <source>That would make %1 events, but the limit is %2.</source>
        <translation>イベントが %1 個になりますが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>%1 more like this: %2</source>
        <translation>ほかに %1 件: %2</translation>
    </message>
    <message>
        <source>Exporting would replace what this project did not write on this computer, or what has been changed since:</source>
        <translation>次のファイルは、このプロジェクトがこのコンピューターで書き出したものではないか、その後に変更されています。書き出すと置き換えられます。</translation>
    </message>
    <message>
        <source>The project asks to write outside its own folder:</source>
        <translation>このプロジェクトは、自分のフォルダの外に書き出そうとしています。</translation>
    </message>
    <message>
        <source>Kept, but this Meikyu cannot write &quot;%1&quot;</source>
        <translation>このバージョンでは「%1」を書き出せません（設定は残ります）</translation>
    </message>
    <message>
        <source>game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>(no file yet)</source>
        <translation>（ファイル名は未定）</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>書き出し先</translation>
    </message>
    <message>
        <source>Each file that you export is listed here, and Ctrl+E writes them all again.</source>
        <translation>書き出したファイルがここに並びます。Ctrl+E ですべて書き出し直せます。</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>この文をコピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export A&amp;ll</source>
        <translation>すべて書き出す(&amp;L)</translation>
    </message>
    <message>
        <source>Selecte&amp;d Export</source>
        <translation>選択中の書き出し先(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Change Export…</source>
        <translation>書き出し先を変更(&amp;C)…</translation>
    </message>
    <message>
        <source>Move Export to the &amp;Top</source>
        <translation>書き出し先を先頭へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>Move Export</source>
        <translation>書き出し先の移動</translation>
    </message>
    <message>
        <source>&amp;Remove Export from the List</source>
        <translation>書き出し先を一覧から外す(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Export</source>
        <translation>書き出し先の削除</translation>
    </message>
    <message>
        <source>One unpacked floor is %1 bytes, which is past the limit of the PC-8001&apos;s memory.</source>
        <translation>展開後の 1 フロアが %1 バイトあり、PC-8001 のメモリの上限を超えます。</translation>
    </message>
    <message>
        <source>A one-way cell here is not in a corridor, so it is not clear which way it should point afterwards. Give each diagonal arrow walls on two opposite sides.</source>
        <translation>通路の途中にない一方通行があり、変形後の向きを決められません。斜めの矢印のマスは、向かい合う両側を壁にしてください。</translation>
    </message>
    <message>
        <source>Cells cut off at the edge of the floor: %1</source>
        <translation>フロアの端からはみ出して切れるマス: %1</translation>
    </message>
    <message>
        <source>Cut off at the edge: %1</source>
        <translation>端からはみ出して消えます: %1</translation>
    </message>
    <message>
        <source>The target of a warp is cut off at the edge, so it is random now.</source>
        <translation>ワープ先が端からはみ出すため、ランダムなワープになります。</translation>
    </message>
    <message>
        <source>Removed at %1: %2</source>
        <translation>%1 の%2を削除しました。</translation>
    </message>
    <message>
        <source>The warp at %1 no longer leads to %2.</source>
        <translation>%1 のワープは、%2 へつながらなくなりました。</translation>
    </message>
    <message>
        <source>The start was at %1, which is gone, so it has moved.</source>
        <translation>スタート地点のあった %1 がなくなったため、スタート地点を移しました。</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>a fixed warp</source>
        <translation>行き先の決まったワープ</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>These numbers could be decimal or hex. Say which.</source>
        <translation>数値が10進か16進か判断できません。どちらかを指定してください。</translation>
    </message>
    <message>
        <source>These %1 bytes do not say how large a floor is. Give the size.</source>
        <translation>この %1 バイトのデータからはフロアの大きさが分かりません。大きさを指定してください。</translation>
    </message>
    <message>
        <source>This file has been edited, or is not a starter, so it is left as it is. To put it on a tape, name it as the program.</source>
        <translation>このファイルは編集済みか、ひな形ではないため、上書きしません。テープに入れるにはプログラムとして指定してください。</translation>
    </message>
    <message>
        <source>The floor that starts here has %1 rows, but the first has %2. If the gap is not between floors, remove it or give the size.</source>
        <translation>ここから始まるフロアは %1 行ですが、最初のフロアは %2 行です。フロアの区切りでないなら、空行を消すか大きさを指定してください。</translation>
    </message>
    <message>
        <source>The remark promises %1 bytes, but %2 follow. Correct it, or give the size.</source>
        <translation>注釈では %1 バイトのはずですが、データは %2 バイトです。注釈を直すか、大きさを指定してください。</translation>
    </message>
    <message>
        <source>The last row is shorter than the others. Complete it or, if these are not the map&apos;s rows, give the size.</source>
        <translation>最後の行だけ短くなっています。不足を補うか、各行がマップの行でなければ大きさを指定してください。</translation>
    </message>
    <message>
        <source>This text cannot be decoded. Name its encoding, such as Shift_JIS.</source>
        <translation>文字化けしていて読めません。Shift_JIS などの文字コードを指定してください。</translation>
    </message>
    <message>
        <source>More than one section could be the map. Choose one:</source>
        <translation>マップの候補が複数あります。1つ選んでください:</translation>
    </message>
    <message>
        <source>The map&apos;s %1 bytes are more than a Z80 can address. Export fewer floors, or use a binary image or a C array.</source>
        <translation>%1 バイトのマップは Z80 のアドレス空間に収まりません。フロアを減らすか、バイナリイメージか C の配列で書き出してください。</translation>
    </message>
    <message>
        <source>This program calls the routine that draws, which only a game&apos;s tape holds. Export it as a game.</source>
        <translation>このプログラムは描画ルーチンを呼び出しますが、それが入るのはゲームのテープだけです。ゲームとして書き出してください。</translation>
    </message>
    <message>
        <source>map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>party&apos;s position</source>
        <translation>パーティの位置</translation>
    </message>
    <message>
        <source>routine that draws</source>
        <translation>描画ルーチン</translation>
    </message>
    <message>
        <source>routine that unpacks</source>
        <translation>展開ルーチン</translation>
    </message>
    <message>
        <source>Loads at %1 to %2: %3</source>
        <translation>読み込み先は %1～%2（%3）</translation>
    </message>
    <message>
        <source>This format cannot hold thin walls or events. Use a binary image or N-BASIC DATA lines.</source>
        <translation>この形式には薄い壁やイベントを保存できません。バイナリイメージか N-BASIC の DATA 文で書き出してください。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自分で決める</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック（7種類のみ）</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>Save Atlas</source>
        <translation>地図帳の保存</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B):</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Monster zones</source>
        <translation>モンスター地帯</translation>
    </message>
    <message>
        <source>A PDF has a page for each floor. In PNG and SVG the floors are side by side.</source>
        <translation>PDF は1フロア1ページ、PNG と SVG は全フロアを1枚に並べます。</translation>
    </message>
    <message>
        <source>Note Onl&amp;y</source>
        <translation>メモだけ(&amp;Y)</translation>
    </message>
    <message>
        <source>For yourself. It is never exported. Ctrl+Enter applies.</source>
        <translation>自分用のメモです。書き出しには含まれません。Ctrl+Enter で適用。</translation>
    </message>
    <message>
        <source>&amp;Copy the Instructions</source>
        <translation>手順をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Import Pasted Text</source>
        <translation>貼り付けたテキストの読み込み</translation>
    </message>
    <message>
        <source>BASIC listing</source>
        <translation>BASIC のリスト</translation>
    </message>
    <message>
        <source>Standard, or as the file says</source>
        <translation>標準（ファイルの指定を優先）</translation>
    </message>
    <message>
        <source>Red is cut off from every floor. Cells lost, other than walls: %1. Events lost: %2.</source>
        <translation>赤い部分は全フロアから切り取られます。通路や扉など %1 マスと、イベント %2 個がなくなります。</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>スタート地点を動かす</translation>
    </message>
    <message>
        <source>Drag its green badge</source>
        <translation>緑の印をドラッグ</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…ほか %1 件</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>水路</translation>
    </message>
    <message>
        <source>Dragon&apos;s vault</source>
        <translation>竜の間</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>地下墓地</translation>
    </message>
    <message>
        <source>Bronze key</source>
        <translation>青銅の鍵</translation>
    </message>
    <message>
        <source>Healing potion</source>
        <translation>回復の薬</translation>
    </message>
    <message>
        <source>The only way into the crypt</source>
        <translation>納骨堂への唯一の入口</translation>
    </message>
    <message>
        <source>Message: this avenue never ends</source>
        <translation>メッセージ「この道に終わりはない」</translation>
    </message>
    <message>
        <source>The king&apos;s crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>城</translation>
    </message>
    <message>
        <source>catacombs</source>
        <translation>地下墓地</translation>
    </message>
    <message>
        <source>Removed with the cells: %1</source>
        <translation>マスと一緒に削除しました: %1</translation>
    </message>
    <message>
        <source>north and west walls %1h</source>
        <translation>北と西の壁 %1h</translation>
    </message>
    <message>
        <source>Edit Event…</source>
        <translation>イベントを編集…</translation>
    </message>
    <message>
        <source>Remove Event</source>
        <translation>イベントを削除</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>(the beginning)</source>
        <translation>（最初の状態）</translation>
    </message>
    <message>
        <source>One-way door, away from the click</source>
        <translation>一方通行の扉（クリックした側から）</translation>
    </message>
    <message>
        <source>One-way wall, away from the click</source>
        <translation>一方通行の壁（クリックした側から）</translation>
    </message>
    <message>
        <source>Floor: as it is</source>
        <translation>床の色: そのまま</translation>
    </message>
    <message>
        <source>That is a wall, and this goes on the floor.</source>
        <translation>そこは壁です。これは床に置くものです。</translation>
    </message>
    <message>
        <source>This cannot go on the floor there.</source>
        <translation>その床には置けません。</translation>
    </message>
    <message>
        <source>This has no ready remedy.</source>
        <translation>この問題は自動では修正できません。</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Select a room and press + to keep it as a stamp for any dungeon.</source>
        <translation>部屋を選択して + を押すと、どの迷宮でも使えるスタンプになります。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Click where the warp leads; PgUp and PgDown change floor. Esc leaves it as it is.</source>
        <translation>ワープ先をクリック。PgUp・PgDown でフロアを移動、Esc でそのままにします。</translation>
    </message>
    <message>
        <source>Drag to clear cells and their events. Begin on a thin wall to clear walls.</source>
        <translation>ドラッグでマスとイベントを消します。薄い壁の上から始めると壁を消します。</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds. Drag the selection to move it; X, Y and Z flip and turn it.</source>
        <translation>ドラッグで選択、Shift で追加。選択範囲はドラッグで移動、X・Y・Z で反転と回転。</translation>
    </message>
    <message>
        <source>Drag to move the start.</source>
        <translation>ドラッグでスタート地点を動かします。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート地点</translation>
    </message>
    <message>
        <source>Leads round to the far side</source>
        <translation>反対側の端へつながる</translation>
    </message>
    <message>
        <source>The warp at %1 leads here</source>
        <translation>%1 のワープの行き先</translation>
    </message>
    <message>
        <source>Cancel or Drop the Selection</source>
        <translation>中止・選択範囲の確定</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Keep as &amp;Stamp…</source>
        <translation>スタンプに登録(&amp;S)…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>スタンプを削除</translation>
    </message>
    <message>
        <source>Delete the stamp &quot;%1&quot;? This cannot be undone.</source>
        <translation>スタンプ「%1」を削除しますか？ 元には戻せません。</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>スタンプに登録</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>The stamp is in the Stamps panel.</source>
        <translation>スタンプのパネルに登録しました。</translation>
    </message>
    <message>
        <source>Save &amp;Map as Atlas…</source>
        <translation>地図帳として保存(&amp;M)…</translation>
    </message>
    <message>
        <source>atlas</source>
        <translation>地図帳</translation>
    </message>
    <message>
        <source>The name must end in one of these: %1</source>
        <translation>ファイル名は次のいずれかで終わるようにしてください: %1</translation>
    </message>
    <message>
        <source>Cell Cursor</source>
        <translation>キーボードで描く</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter clicks, and Shift with the arrows drags. F4 returns to walking.</source>
        <translation>矢印キーでカーソル移動、Enter でクリック、Shift+矢印でドラッグ。F4 で歩行に戻ります。</translation>
    </message>
    <message>
        <source>Show Monster Zones</source>
        <translation>モンスター地帯を表示</translation>
    </message>
    <message>
        <source>Show Colours</source>
        <translation>色を表示</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>問題を表示</translation>
    </message>
    <message>
        <source>Show Events</source>
        <translation>イベントを表示</translation>
    </message>
    <message>
        <source>Show Notes as Labels</source>
        <translation>メモをマップに表示</translation>
    </message>
    <message>
        <source>Count Rows from the Botto&amp;m</source>
        <translation>座標を左下から数える(&amp;M)</translation>
    </message>
    <message>
        <source>Fi&amp;x the Problem</source>
        <translation>問題を修正(&amp;X)</translation>
    </message>
    <message>
        <source>This map was not imported with a legend that it could be written in.</source>
        <translation>このマップは、書き出しに使える対応表で読み込まれたものではありません。</translation>
    </message>
    <message>
        <source>Which grid, layer or block of a tape to read, from 1.</source>
        <translation>何番目の表、レイヤー、テープのブロックを読むか（1 から）。</translation>
    </message>
    <message>
        <source>What the input&apos;s values mean, such as wall=1,passage=*; or bytes, or guess.</source>
        <translation>入力の値の意味（例: wall=1,passage=*）。bytes や guess も指定できます。</translation>
    </message>
    <message>
        <source>Write the game&apos;s own values, such as wall=1,*=0; or imported, or bytes.</source>
        <translation>ゲーム独自の値で書き出します（例: wall=1,*=0）。imported や bytes も指定できます。</translation>
    </message>
    <message>
        <source>A string in BASIC cannot hold a quotation mark. Give the legend another symbol.</source>
        <translation>BASIC の文字列には引用符を入れられません。対応表に別の記号を指定してください。</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled のマップ（TMX）</translation>
    </message>
    <message>
        <source>A legend to write in needs a number or one character for each kind, but this has %1.</source>
        <translation>書き出し用の対応表には、種類ごとに数値か 1 文字が必要ですが、%1 が指定されています。</translation>
    </message>
    <message>
        <source>A legend has one value for each cell, so it cannot hold thin walls.</source>
        <translation>対応表は 1 マスに 1 つの値しか持てないため、薄い壁は書き出せません。</translation>
    </message>
    <message>
        <source>The legend has no value for %1. Add one, or add *=VALUE for every other kind.</source>
        <translation>対応表に %1 の値がありません。値を追加するか、残りの種類すべてに使う *=値 を追加してください。</translation>
    </message>
    <message>
        <source>Cells whose colour or mark is left out: %1</source>
        <translation>色や印が省かれるマス: %1</translation>
    </message>
    <message>
        <source>Events and warp targets left out: %1</source>
        <translation>省かれるイベントとワープ先: %1</translation>
    </message>
    <message>
        <source>Rows of symbols need one character for each cell, but the legend has %1.</source>
        <translation>記号の行は 1 マスが 1 文字でなければなりませんが、対応表に %1 があります。</translation>
    </message>
    <message>
        <source>This line is not a whole record of Intel HEX.</source>
        <translation>この行は Intel HEX のレコードとして不完全です。</translation>
    </message>
    <message>
        <source>The checksum of this record is wrong.</source>
        <translation>このレコードのチェックサムが合いません。</translation>
    </message>
    <message>
        <source>The file is cut off: it lacks the record that ends Intel HEX.</source>
        <translation>ファイルが途中で切れています。Intel HEX の終了レコードがありません。</translation>
    </message>
    <message>
        <source>Two records give the bytes at %1h.</source>
        <translation>%1h のバイトが 2 つのレコードで重複しています。</translation>
    </message>
    <message>
        <source>This is an archive. Unpack it, and open the map that is in it.</source>
        <translation>これは圧縮ファイルです。展開してから、中のマップを開いてください。</translation>
    </message>
    <message>
        <source>This is a spreadsheet or another office document. Save its map as CSV, and open that.</source>
        <translation>これは表計算などのオフィス文書です。マップを CSV で保存してから開いてください。</translation>
    </message>
    <message>
        <source>This is a PDF document. Copy its map into a text file, and open that.</source>
        <translation>これは PDF 文書です。マップをテキストファイルにコピーしてから開いてください。</translation>
    </message>
    <message>
        <source>Packed floors are always in Meikyu&apos;s own bytes. Take away the legend, or do not pack them.</source>
        <translation>圧縮したフロアは常に Meikyu のバイト値です。対応表を外すか、圧縮をやめてください。</translation>
    </message>
    <message>
        <source>The file has more tables than the limit of %1.</source>
        <translation>ファイル内の表の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>walls drawn in lines %1-%2</source>
        <translation>%1～%2 行目の線画の壁</translation>
    </message>
    <message>
        <source>%1, as %2 floors</source>
        <translation>%1（%2 フロアとして）</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>読み飛ばした部分: %1</translation>
    </message>
    <message>
        <source>The map has more different values than the limit of %1.</source>
        <translation>マップの値の種類が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The legend names %1, which is not a kind. The kinds are: %2.</source>
        <translation>対応表の %1 は種類の名前ではありません。使える名前: %2</translation>
    </message>
    <message>
        <source>A legend is a list of KIND=VALUE, such as wall=1,passage=0, but this has %1.</source>
        <translation>対応表は wall=1,passage=0 のように「種類=値」を並べたものですが、%1 が指定されています。</translation>
    </message>
    <message>
        <source>This row does not have the separators that the others have.</source>
        <translation>この行だけ区切り文字がほかの行と違います。</translation>
    </message>
    <message>
        <source>This is a picture. The editor can open one that has a pixel for each cell.</source>
        <translation>これは画像です。1 ピクセルが 1 マスの画像なら、エディタで開けます。</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has a tile at (%2,%3) that does not belong on it.</source>
        <translation>レイヤー「%1」の (%2,%3) に、このレイヤーには置けないタイルがあります。</translation>
    </message>
    <message>
        <source>The layers do not make whole floors. Each floor needs one for its cells and, with thin walls, two for its edges.</source>
        <translation>レイヤーの数がフロアと合いません。フロアごとにマス用のレイヤーが 1 枚、薄い壁があれば辺用にもう 2 枚必要です。</translation>
    </message>
    <message>
        <source>This is an infinite map. In Tiled, turn Infinite off in the map&apos;s properties and save it again.</source>
        <translation>これは無限マップです。Tiled のマップのプロパティで「無限」をオフにして保存し直してください。</translation>
    </message>
    <message>
        <source>The layers are compressed with %1. In Tiled, set the tile layer format to CSV or zlib and save it again.</source>
        <translation>レイヤーが %1 で圧縮されています。Tiled でタイルレイヤーの形式を CSV か zlib にして保存し直してください。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is damaged: it does not have %2x%3 tiles.</source>
        <translation>レイヤー「%1」が壊れています。タイルが %2x%3 個ありません。</translation>
    </message>
    <message>
        <source>The Tiled map is damaged or cut off (%1).</source>
        <translation>Tiled のマップが壊れているか、途中で切れています（%1）。</translation>
    </message>
    <message>
        <source>Gaps in the outer wall were closed, because a floor&apos;s opposite borders are one wall: %1</source>
        <translation>フロアの向かい合う外周は同じ 1 枚の壁なので、外壁の切れ目をふさぎました: %1</translation>
    </message>
    <message>
        <source>The marks in the drawing&apos;s cells are passage, unless a legend says what they mean.</source>
        <translation>線画のマスに書かれた印は、対応表で指定しないかぎり通路になります。</translation>
    </message>
    <message>
        <source>%1 at x=%2 is not one of Meikyu&apos;s map symbols.</source>
        <translation>x=%2 の %1 は Meikyu のマップ記号ではありません。</translation>
    </message>
    <message>
        <source>%1: %2, the first in line %3</source>
        <translation>%1: %2 マス（最初は %3 行目）</translation>
    </message>
    <message>
        <source>There is no map in this: its values make only %1x%2 cells, with no walls round a passage. If they are a map, give its size, or say what they mean.</source>
        <translation>マップが見つかりません。値は %1x%2 マス分しかなく、通路を囲む壁もありません。マップであれば、サイズか値の意味を指定してください。</translation>
    </message>
    <message>
        <source>Say what each value means. These are the values, and how many cells have each:</source>
        <translation>それぞれの値の意味を指定してください。値とマスの数は次のとおりです:</translation>
    </message>
    <message>
        <source>The remark says that the layout is custom, but does not give it. Choose the layout.</source>
        <translation>注釈には種類の番号がカスタムだとありますが、その内容が書かれていません。種類の番号を選んでください。</translation>
    </message>
    <message>
        <source>The legend does not say what %1 at x=%2 means. Add it, or add passage=* for every other value.</source>
        <translation>x=%2 の %1 の意味が対応表にありません。追加するか、残りの値すべてに使う passage=* を追加してください。</translation>
    </message>
    <message>
        <source>%1 at x=%2 is not a whole number.</source>
        <translation>x=%2 の %1 は整数ではありません。</translation>
    </message>
    <message>
        <source>Read with the legend %1</source>
        <translation>対応表 %1 で読み込みました</translation>
    </message>
    <message>
        <source>There is no map in this: it has no rows of numbers or symbols that are at least 3x3.</source>
        <translation>マップが見つかりません。3x3 以上の数値や記号の並びがありません。</translation>
    </message>
    <message>
        <source>The file has more different values than the limit of %1.</source>
        <translation>ファイル内の値の種類が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>This is not a WAV file, or it is cut off.</source>
        <translation>WAV ファイルではないか、途中で切れています。</translation>
    </message>
    <message>
        <source>This sound is compressed, or its rate is too low. Save it as plain PCM at 8,000 Hz or more.</source>
        <translation>この音声は圧縮されているか、サンプリング周波数が低すぎます。8,000 Hz 以上の非圧縮 PCM で保存してください。</translation>
    </message>
    <message>
        <source>&amp;Values:</source>
        <translation>値(&amp;V):</translation>
    </message>
    <message>
        <source>Meikyu&apos;s own</source>
        <translation>Meikyu の値</translation>
    </message>
    <message>
        <source>As imported: %1</source>
        <translation>読み込み時の値: %1</translation>
    </message>
    <message>
        <source>The game&apos;s own…</source>
        <translation>ゲーム独自の値…</translation>
    </message>
    <message>
        <source>C, assembler or another language</source>
        <translation>C、アセンブラなどのソース</translation>
    </message>
    <message>
        <source>Rows of symbols, or a drawing</source>
        <translation>記号の行、または線画</translation>
    </message>
    <message>
        <source>CSV, or rows of numbers</source>
        <translation>CSV、または数値の行</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled のマップ</translation>
    </message>
    <message>
        <source>Tape image</source>
        <translation>テープイメージ</translation>
    </message>
    <message>
        <source>As chosen below</source>
        <translation>下の表のとおり</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>マップの候補</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>元のテキスト</translation>
    </message>
    <message>
        <source>Mend the text here. The file itself is not changed.</source>
        <translation>ここでテキストを直せます。元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>(space)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>マス数</translation>
    </message>
    <message>
        <source>The Game&apos;s Values</source>
        <translation>ゲーム独自の値</translation>
    </message>
    <message>
        <source>Give a number or one character for each kind that the game has.</source>
        <translation>ゲームにある種類ごとに、数値か 1 文字を指定します。</translation>
    </message>
    <message>
        <source>&amp;Every other kind:</source>
        <translation>その他の種類(&amp;E):</translation>
    </message>
    <message>
        <source>This picture is %1x%2. A map needs one pixel for each cell, and at most %3 a side.</source>
        <translation>この画像は %1x%2 です。マップにするには、1 ピクセルが 1 マスで、1 辺が %3 以下である必要があります。</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>画像を読み込めません: %1</translation>
    </message>
    <message>
        <source>The kinds are a guess. Correct any that are wrong.</source>
        <translation>種類は推測です。違っていれば選び直してください。</translation>
    </message>
    <message>
        <source>The legend&apos;s value %1 does not fit in a byte. Change it, or write DATA lines or CSV.</source>
        <translation>対応表の値 %1 は 1 バイトに収まりません。値を変えるか、DATA 文か CSV で書き出してください。</translation>
    </message>
    <message>
        <source>This format is always in Meikyu&apos;s own bytes, and cannot be written in a legend.</source>
        <translation>この形式は常に Meikyu のバイト値で書かれるため、対応表の値では書き出せません。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>%1 covered: %2</source>
        <translation>上書きされた%1: %2</translation>
    </message>
    <message>
        <source>%1 cut off: %2</source>
        <translation>端からはみ出した%1: %2</translation>
    </message>
    <message>
        <source>Added at %1: %2</source>
        <translation>%1 に%2を追加しました</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>マスの移動</translation>
    </message>
    <message>
        <source>A stamp cannot keep a target outside itself, so its warp there is a random one.</source>
        <translation>スタンプは自分の外にあるワープ先を保存できないため、そのワープはランダムになります。</translation>
    </message>
    <message>
        <source>%1 stands for %2 too, and is written as %3.</source>
        <translation>%1 も%2を表しますが、%3 として書き出されます。</translation>
    </message>
    <message>
        <source>The drawing has no wall beneath this row.</source>
        <translation>線画のこの行の下に壁がありません。</translation>
    </message>
    <message>
        <source>Write a new starter&apos;s messages in Japanese.</source>
        <translation>新しいひな形のメッセージをカナで書きます。</translation>
    </message>
    <message>
        <source>A BASIC listing to check too.</source>
        <translation>あわせて検査する BASIC のリスト。</translation>
    </message>
    <message>
        <source>N-BASIC has no such statement</source>
        <translation>N-BASIC にない命令です</translation>
    </message>
    <message>
        <source>A name has a keyword in it</source>
        <translation>変数名に予約語が含まれています</translation>
    </message>
    <message>
        <source>A jump leads to no line</source>
        <translation>飛び先の行がありません</translation>
    </message>
    <message>
        <source>The brackets do not pair up</source>
        <translation>括弧の対応が取れていません</translation>
    </message>
    <message>
        <source>Two names are one variable</source>
        <translation>2 つの名前が同じ変数になります</translation>
    </message>
    <message>
        <source>The line is too long to type or edit on the machine</source>
        <translation>行が長すぎて、実機では入力も編集もできません</translation>
    </message>
    <message>
        <source>The name %1 has the keyword %2 in it</source>
        <translation>変数名 %1 に予約語 %2 が含まれています</translation>
    </message>
    <message>
        <source>N-BASIC has no statement %1</source>
        <translation>N-BASIC に %1 という命令はありません</translation>
    </message>
    <message>
        <source>There is no line %1 to go to</source>
        <translation>飛び先の %1 行がありません</translation>
    </message>
    <message>
        <source>%1 and %2 are one variable, because only two letters count</source>
        <translation>変数名は先頭 2 文字だけが有効なので、%1 と %2 は同じ変数になります</translation>
    </message>
    <message>
        <source>The PC-8001 has no character %1. Use letters, kana or its graphic characters.</source>
        <translation>PC-8001 に %1 という文字はありません。英数字、カナ、グラフィック文字を使ってください。</translation>
    </message>
    <message>
        <source>The tape runs for %1:%2.</source>
        <translation>テープの長さは %1:%2 です。</translation>
    </message>
    <message>
        <source>The name after CLOAD must match in case: capitals need SHIFT.</source>
        <translation>CLOAD のファイル名は大文字と小文字を区別します。大文字は SHIFT を押しながら入力してください。</translation>
    </message>
    <message>
        <source>(press Ctrl+B; with an SD-card loader, Ctrl+C)</source>
        <translation>（Ctrl+B を押す。SD カードローダーでは Ctrl+C）</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Try one of: %2.</source>
        <translation>「%1」という文字コードはありません。%2 などを指定してください。</translation>
    </message>
    <message>
        <source>The block passes E5FFh, so a PC-8001mkII must be in N mode.</source>
        <translation>E5FFh を超えるため、PC-8001mkII では N モードにする必要があります。</translation>
    </message>
    <message>
        <source>At the address %1 it would suit any mode.</source>
        <translation>アドレスを %1 にすれば、どのモードでも使えます。</translation>
    </message>
    <message>
        <source>BASIC line %1</source>
        <translation>BASIC の %1 行</translation>
    </message>
    <message>
        <source>Messages in kana</source>
        <translation>メッセージをカナにする</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>The game&apos;s program is %1. Open it in a text editor.</source>
        <translation>ゲームのプログラムは %1 です。テキストエディタで開いてください。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>%1 is the game&apos;s program now. Edit and save it, and Ctrl+E puts it on the tape.</source>
        <translation>%1 をゲームのプログラムにしました。編集して保存したら、Ctrl+E でテープに書き出せます。</translation>
    </message>
    <message>
        <source>Edit the Game&apos;s &amp;Program</source>
        <translation>ゲームのプログラムを編集(&amp;P)</translation>
    </message>
    <message>
        <source>What runs a game. The default is z80 for a story, and otherwise basic.</source>
        <translation>ゲームを動かすもの。ストーリーがあれば z80、なければ basic が既定です。</translation>
    </message>
    <message>
        <source>Make a tape of the engine start itself once it is loaded.</source>
        <translation>エンジンのテープを、読み込み後に自動で起動させます。</translation>
    </message>
    <message>
        <source>--engine takes z80 or basic, not &quot;%1&quot;.</source>
        <translation>--engine に指定できるのは z80 か basic です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Only a game&apos;s tape has a choice of engine.</source>
        <translation>エンジンを選べるのはゲームのテープだけです。</translation>
    </message>
    <message>
        <source>Only a tape of the engine can start itself.</source>
        <translation>自動起動にできるのはエンジンのテープだけです。</translation>
    </message>
    <message>
        <source>Write a whole game: the engine with the story, or a BASIC starter with the map.</source>
        <translation>ゲームを書き出します（ストーリーとエンジン、またはマップと BASIC のひな形）。</translation>
    </message>
    <message>
        <source>a script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>The script at %1 no longer moves the party, because the place is gone.</source>
        <translation>行き先がなくなったため、%1 のスクリプトはパーティを移動させなくなりました。</translation>
    </message>
    <message>
        <source>The game takes %1 of %2 bytes: %3</source>
        <translation>ゲームの大きさは %2 バイト中 %1 バイトです: %3</translation>
    </message>
    <message>
        <source>The engine runs no BASIC, so the target&apos;s program is left out.</source>
        <translation>エンジンは BASIC を実行しないため、書き出し先のプログラムは含まれません。</translation>
    </message>
    <message>
        <source>A tape that starts itself loads in two parts. The emulator XM8 stalls on that in a .cmt, so give it a .t88.</source>
        <translation>自動起動のテープは 2 回に分けて読み込まれます。エミュレータの XM8 は .cmt だと途中で止まるので、.t88 を使ってください。</translation>
    </message>
    <message>
        <source>Memory image for emulators (N80)</source>
        <translation>エミュレータ用メモリイメージ (N80)</translation>
    </message>
    <message>
        <source>the list has %1 entries, but the limits are %2 to %3.</source>
        <translation>要素が %1 個ありますが、%2～%3 個でなければなりません。</translation>
    </message>
    <message>
        <source>one of these is needed here: %1.</source>
        <translation>次のいずれかが必要です: %1。</translation>
    </message>
    <message>
        <source>the party cannot stand on an edge. Use touch.</source>
        <translation>辺の上には立てません。touch を使ってください。</translation>
    </message>
    <message>
        <source>an edge can change only in a dungeon with thin walls.</source>
        <translation>辺を変化させられるのは薄い壁の迷宮だけです。</translation>
    </message>
    <message>
        <source>a flag needs a name.</source>
        <translation>フラグには名前が必要です。</translation>
    </message>
    <message>
        <source>a command needs exactly one of these members: %1.</source>
        <translation>コマンドには次のメンバーがちょうど 1 つ必要です: %1。</translation>
    </message>
    <message>
        <source>true is needed here.</source>
        <translation>ここには true が必要です。</translation>
    </message>
    <message>
        <source>commands are nested deeper than the limit of %1.</source>
        <translation>コマンドの入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>the story has no item &quot;%1&quot;.</source>
        <translation>ストーリーにアイテム「%1」がありません。</translation>
    </message>
    <message>
        <source>the story has no monster &quot;%1&quot;.</source>
        <translation>ストーリーにモンスター「%1」がありません。</translation>
    </message>
    <message>
        <source>an item has at most one of heals, attack, defence and light.</source>
        <translation>アイテムに指定できるのは heals、attack、defence、light のうち 1 つだけです。</translation>
    </message>
    <message>
        <source>a row of a picture has up to %1 of &quot;#&quot; and &quot;.&quot;.</source>
        <translation>絵の 1 行は「#」と「.」で %1 文字までです。</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice.</source>
        <translation>ID「%1」が重複しています。</translation>
    </message>
    <message>
        <source>The PC-8001 cannot show this</source>
        <translation>PC-8001 では表示できません</translation>
    </message>
    <message>
        <source>The game does not fit the PC-8001&apos;s memory</source>
        <translation>ゲームが PC-8001 のメモリに収まりません</translation>
    </message>
    <message>
        <source>This is the map alone: the story is not in it. A game on the engine has the story.</source>
        <translation>これはマップだけで、ストーリーは含まれていません。ストーリーはエンジンで動くゲームに入ります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 lines, but there is room for %3.</source>
        <translation>「%1」は %2 行になりますが、%3 行までしか入りません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 characters on the PC-8001, but there is room for %3.</source>
        <translation>「%1」は PC-8001 では %2 文字になりますが、%3 文字までしか入りません。</translation>
    </message>
    <message>
        <source>The game needs %1 flags, counting each &quot;once&quot; and each plain chest, but the limit is %2.</source>
        <translation>「一度だけ」とスクリプトのない宝箱を含めてフラグが %1 個必要ですが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>A dungeon of %1 leaves no room for a game in the PC-8001&apos;s memory. Use smaller floors, or fewer.</source>
        <translation>%1 の迷宮では、PC-8001 のメモリにゲームが入りません。フロアを小さくするか、減らしてください。</translation>
    </message>
    <message>
        <source>Most would be saved by fewer or plainer floors.</source>
        <translation>フロアを減らすか単純にするのが最も効果的です。</translation>
    </message>
    <message>
        <source>Most would be saved by fewer events.</source>
        <translation>イベントを減らすのが最も効果的です。</translation>
    </message>
    <message>
        <source>Most would be saved by shorter texts.</source>
        <translation>文章を短くするのが最も効果的です。</translation>
    </message>
    <message>
        <source>Most would be saved by smaller pictures, or by monsters that share one.</source>
        <translation>絵を小さくするか、同じ絵を使い回すのが最も効果的です。</translation>
    </message>
    <message>
        <source>Most would be saved by fewer items and monsters.</source>
        <translation>アイテムとモンスターを減らすのが最も効果的です。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D 表示</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>データ表</translation>
    </message>
    <message>
        <source>The game takes %1 bytes, which is %2 more than the PC-8001 has room for (%3).</source>
        <translation>ゲームは %1 バイトで、PC-8001 の空きを %2 バイト超えています（%3）。</translation>
    </message>
    <message>
        <source>That would replace what is there: %1.</source>
        <translation>そこにある「%1」を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>The party cannot stand in a wall. Choose an open cell.</source>
        <translation>壁の中には立てません。通れるマスを選んでください。</translation>
    </message>
    <message>
        <source>The key cannot lie in its own door.</source>
        <translation>鍵をその扉と同じ場所には置けません。</translation>
    </message>
    <message>
        <source>A flag changes that wall already.</source>
        <translation>その壁はすでにフラグで変化します。</translation>
    </message>
    <message>
        <source>A chute needs an open cell on the floor beneath it.</source>
        <translation>シュートには、真下のフロアに通れるマスが必要です。</translation>
    </message>
    <message>
        <source>Click an open cell.</source>
        <translation>通れるマスをクリックしてください。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Click the wall that it hangs on.</source>
        <translation>看板を掛ける壁をクリックしてください。</translation>
    </message>
    <message>
        <source>Chest with an item</source>
        <translation>アイテム入りの宝箱</translation>
    </message>
    <message>
        <source>Locked door and key</source>
        <translation>鍵付きの扉と鍵</translation>
    </message>
    <message>
        <source>Click where the door goes.</source>
        <translation>扉を置く場所をクリックしてください。</translation>
    </message>
    <message>
        <source>Now click where its key lies, on any floor.</source>
        <translation>次に、鍵を置く場所をクリックしてください。別のフロアでも構いません。</translation>
    </message>
    <message>
        <source>Lever and wall</source>
        <translation>レバーと壁</translation>
    </message>
    <message>
        <source>Click where the lever goes.</source>
        <translation>レバーを置く場所をクリックしてください。</translation>
    </message>
    <message>
        <source>Now click the wall that it opens, on any floor.</source>
        <translation>次に、レバーで開く壁をクリックしてください。別のフロアでも構いません。</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>落とし穴</translation>
    </message>
    <message>
        <source>Chute</source>
        <translation>シュート</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>回転床</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>エレベーター</translation>
    </message>
    <message>
        <source>Now click its other stop, on any floor.</source>
        <translation>次に、もう一方の乗り場をクリックしてください。別のフロアでも構いません。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Now click where it leads, on any floor.</source>
        <translation>次に、行き先をクリックしてください。別のフロアでも構いません。</translation>
    </message>
    <message>
        <source>Healing spring</source>
        <translation>回復の泉</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>店</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>通行料</translation>
    </message>
    <message>
        <source>Click the door or the cell that it guards.</source>
        <translation>通行料を取る扉かマスをクリックしてください。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>If the bag holds</source>
        <translation>持っていたら</translation>
    </message>
    <message>
        <source>If this flag is set</source>
        <translation>フラグがオンなら</translation>
    </message>
    <message>
        <source>If the step goes</source>
        <translation>進む向きが</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>渡す</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取り上げる</translation>
    </message>
    <message>
        <source>Set the flag</source>
        <translation>フラグをオン</translation>
    </message>
    <message>
        <source>Clear the flag</source>
        <translation>フラグをオフ</translation>
    </message>
    <message>
        <source>Give gold</source>
        <translation>ゴールドを渡す</translation>
    </message>
    <message>
        <source>If the party pays</source>
        <translation>支払えたら</translation>
    </message>
    <message>
        <source>Hurt each hero</source>
        <translation>全員にダメージ</translation>
    </message>
    <message>
        <source>Heal each hero</source>
        <translation>全員を回復</translation>
    </message>
    <message>
        <source>Turn the party</source>
        <translation>向きを変える</translation>
    </message>
    <message>
        <source>Move the party to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>ここで中止</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>ゲームクリア</translation>
    </message>
    <message>
        <source>A story can have at most %1 items and %2 monsters.</source>
        <translation>ストーリーに入れられるのは、アイテム %1 種類とモンスター %2 種類までです。</translation>
    </message>
    <message>
        <source>%1, north edge</source>
        <translation>%1 の北の辺</translation>
    </message>
    <message>
        <source>%1, west edge</source>
        <translation>%1 の西の辺</translation>
    </message>
    <message>
        <source>The monsters of %1</source>
        <translation>%1 の出現モンスター</translation>
    </message>
    <message>
        <source>A flag needs a name that no other flag has.</source>
        <translation>フラグには、ほかと重ならない名前を付けてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted while it is in use. Uses: %2</source>
        <translation>「%1」は使用中のため削除できません。使用箇所: %2</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>ストーリー</translation>
    </message>
    <message>
        <source>&amp;Runs on:</source>
        <translation>動作方式(&amp;R):</translation>
    </message>
    <message>
        <source>An N-BASIC program</source>
        <translation>N-BASIC のプログラム</translation>
    </message>
    <message>
        <source>Meikyu&apos;s engine</source>
        <translation>Meikyu のエンジン</translation>
    </message>
    <message>
        <source>The tape starts itself</source>
        <translation>読み込み後に自動で起動する</translation>
    </message>
    <message>
        <source>Arrow keys walk and turn. Enter opens a door or climbs. F6 shows the PC-8001&apos;s picture. Esc returns to editing.</source>
        <translation>矢印キーで移動と方向転換、Enter で扉を開けるかはしごを使います。F6 で PC-8001 の画面、Esc で編集に戻ります。</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>沈んだ鐘-英語版</translation>
    </message>
    <message>
        <source>The Drowned Bell: a whole game</source>
        <translation>沈んだ鐘（英語版）: 最後まで遊べるゲーム</translation>
    </message>
    <message>
        <source>bell-kana</source>
        <translation>沈んだ鐘</translation>
    </message>
    <message>
        <source>The Drowned Bell, in kana</source>
        <translation>沈んだ鐘: 最後まで遊べるゲーム</translation>
    </message>
    <message>
        <source>New item…</source>
        <translation>新しいアイテム…</translation>
    </message>
    <message>
        <source>New Item</source>
        <translation>新しいアイテム</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>追加: %1</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Drag to draw. Begin on a dot, or use the right button, to rub out.</source>
        <translation>ドラッグで描きます。点の上から始めるか右ボタンを使うと消せます。</translation>
    </message>
    <message>
        <source>The PC-8001 lacks these characters: %1</source>
        <translation>PC-8001 にない文字: %1</translation>
    </message>
    <message>
        <source>There is room for %1 characters.</source>
        <translation>%1 文字まで入ります。</translation>
    </message>
    <message>
        <source>The machine&apos;s speed</source>
        <translation>実機の速さ</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>The arrow keys walk and turn too, and Enter opens or climbs. Esc returns to editing.</source>
        <translation>矢印キーでも移動でき、Enter で扉やはしごを使えます。Esc で編集に戻ります。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>ゴールド</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Once at %1</source>
        <translation>一度だけ: %1</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Level and Bag</source>
        <translation>レベルと持ち物</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>The game&apos;s size</source>
        <translation>ゲームの大きさ</translation>
    </message>
    <message>
        <source>%1 of %2 bytes are free.</source>
        <translation>空き %1 / %2 バイト</translation>
    </message>
    <message>
        <source>%1 bytes too many for %2.</source>
        <translation>%2 バイトを %1 バイト超過</translation>
    </message>
    <message>
        <source>The text as the PC-8001 will show it</source>
        <translation>PC-8001 での表示</translation>
    </message>
    <message>
        <source>The PC-8001&apos;s screen</source>
        <translation>PC-8001 の画面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Exp.</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>A picture that is the same on both sides takes half the memory.</source>
        <translation>左右対称の絵は、使うメモリが半分で済みます。</translation>
    </message>
    <message>
        <source>Load a PNG…</source>
        <translation>PNG を読み込む…</translation>
    </message>
    <message>
        <source>A New Monster</source>
        <translation>新しいモンスター</translation>
    </message>
    <message>
        <source>A Copy of This One</source>
        <translation>このモンスターの複製</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Commands can be nested at most %1 deep.</source>
        <translation>コマンドの入れ子は %1 段までです。</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Click where the party goes; PgUp and PgDown change floor. Esc leaves it as it is.</source>
        <translation>移動先をクリックしてください。PgUp と PgDown でフロアを切り替え、Esc でそのままにします。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>The script of the cell</source>
        <translation>マスのスクリプト</translation>
    </message>
    <message>
        <source>The script of this edge of the cell</source>
        <translation>マスのこの辺のスクリプト</translation>
    </message>
    <message>
        <source>On stepping towards it</source>
        <translation>進もうとしたとき</translation>
    </message>
    <message>
        <source>On standing on it</source>
        <translation>乗ったとき</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>この選択肢を削除</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>二度目から</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>そうでなければ</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>変化しない</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>While this flag is set</source>
        <translation>このフラグがオンの間</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>コマンドを追加</translation>
    </message>
    <message>
        <source>Move, copy or delete this command</source>
        <translation>このコマンドを移動、複製、削除</translation>
    </message>
    <message>
        <source>Insert Above</source>
        <translation>上に挿入</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Do Only Once</source>
        <translation>一度だけにする</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Floors&apos; Monsters</source>
        <translation>フロアごとの出現</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Throw away the changes to the story?</source>
        <translation>ストーリーへの変更を破棄しますか？</translation>
    </message>
    <message>
        <source>Used at</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃力</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御力</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Introduction:</source>
        <translation>オープニング(&amp;I):</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese, in kana</source>
        <translation>日本語（カナ）</translation>
    </message>
    <message>
        <source>The engine&apos;s &amp;words:</source>
        <translation>エンジンの言葉(&amp;W):</translation>
    </message>
    <message>
        <source>Marked cells are &amp;dark, unless the bag holds a light</source>
        <translation>マークしたマスを、明かりがないと見えない暗闇にする(&amp;D)</translation>
    </message>
    <message>
        <source>These are their figures at level 1. They share the bag, the gold and the level.</source>
        <translation>レベル 1 のときの能力値です。持ち物、ゴールド、レベルは全員で共有します。</translation>
    </message>
    <message>
        <source>A party has from 1 to %1 heroes.</source>
        <translation>パーティは 1～%1 人です。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Gives light</source>
        <translation>明かり</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>効果量</translation>
    </message>
    <message>
        <source>The best weapon and the best armour in the bag count for every hero.</source>
        <translation>持ち物の中で最も強い武器と防具が、全員に効きます。</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>A floor&apos;s shares can add up to at most %1.</source>
        <translation>1 フロアの比率の合計は %1 までです。</translation>
    </message>
    <message>
        <source>Each monster&apos;s share of the fights in a floor&apos;s monster zones. With 0, it is not met there.</source>
        <translation>各フロアのモンスター地帯での出現比率です。0 なら出現しません。</translation>
    </message>
    <message>
        <source>A flag is there for as long as a script names it. Renaming it here changes every use.</source>
        <translation>フラグは、スクリプトで使われている間だけ存在します。ここで名前を変えると、すべての使用箇所に反映されます。</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>このゲームでの表示</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>The game fills in {name} and {number}. Empty a text to have the usual one back.</source>
        <translation>{name} と {number} には名前と数が入ります。空にすると標準に戻ります。</translation>
    </message>
    <message>
        <source>Edit Scripts</source>
        <translation>スクリプトを編集</translation>
    </message>
    <message>
        <source>Click a cell or an edge to edit its script.</source>
        <translation>マスか辺をクリックして、スクリプトを編集します。</translation>
    </message>
    <message>
        <source>Add a Stor&amp;y</source>
        <translation>ストーリーを追加(&amp;Y)</translation>
    </message>
    <message>
        <source>Add a Story</source>
        <translation>ストーリーを追加</translation>
    </message>
    <message>
        <source>Choose an event in the Story panel, and click where it goes. F5 plays the game.</source>
        <translation>ストーリーパネルでイベントを選び、置く場所をクリックしてください。F5 で遊べます。</translation>
    </message>
    <message>
        <source>Building the game…</source>
        <translation>ゲームを作成しています…</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>ストーリー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Title, Items and Monsters…</source>
        <translation>設定とデータ(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Remove the Story</source>
        <translation>ストーリーを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the Story</source>
        <translation>ストーリーを削除</translation>
    </message>
    <message>
        <source>The story is gone, with its scripts, items and monsters.</source>
        <translation>ストーリーを、スクリプト、アイテム、モンスターごと削除しました。</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗闇</translation>
    </message>
    <message>
        <source>Drag to paint the mark, which makes cells dark. The eraser rubs it out.</source>
        <translation>ドラッグでマークを塗ると、そのマスが暗闇になります。消しゴムで元に戻せます。</translation>
    </message>
    <message>
        <source>Make it a whole game, by default of 4 floors of 15x15.</source>
        <translation>最後まで遊べるゲームにします（既定は 15x15 の 4 フロア）。</translation>
    </message>
    <message>
        <source>Have a simple player play a story many times, and report on each floor.</source>
        <translation>単純なプレイヤーにストーリーを何度も遊ばせ、フロアごとの結果を表示します。</translation>
    </message>
    <message>
        <source>How many games to play (default 100).</source>
        <translation>遊ばせる回数（既定は 100）。</translation>
    </message>
    <message>
        <source>The same seed gives the same luck (default 1).</source>
        <translation>同じシードなら同じ結果になります（既定は 1）。</translation>
    </message>
    <message>
        <source>No way was found before the search ran out of its budget.</source>
        <translation>探索の上限までに、クリアする手順が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The story has no ending yet</source>
        <translation>エンディングがまだありません</translation>
    </message>
    <message>
        <source>The game cannot be won: %1</source>
        <translation>クリアできません: %1</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>歩数: %1</translation>
    </message>
    <message>
        <source>Find a way to win a story; exit with 1 if there is none.</source>
        <translation>ストーリーをクリアする手順を探します。なければ終了コード 1 を返します。</translation>
    </message>
    <message>
        <source>The last floor has no room for an ending. Use larger floors.</source>
        <translation>最下層にエンディングを置く場所がありません。フロアを大きくしてください。</translation>
    </message>
    <message>
        <source>A playtest needs a way to win the game, and none is known. Mend the story&apos;s problems first.</source>
        <translation>自動プレイにはクリアする手順が必要ですが、見つかっていません。先にストーリーの問題を直してください。</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>戦闘回数</translation>
    </message>
    <message>
        <source>Health lost</source>
        <translation>失った HP</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>全滅回数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>Proved: the game can always be won.</source>
        <translation>検証済み: 詰むことなくクリアできます。</translation>
    </message>
    <message>
        <source>The game can be won, but it has too many states to prove that no player gets stuck</source>
        <translation>クリアはできますが、状態が多すぎて、詰まないことは検証できませんでした</translation>
    </message>
    <message>
        <source>The flag &quot;%1&quot; is tested here, but no script sets it</source>
        <translation>フラグ「%1」をここで調べていますが、オンにするスクリプトがありません</translation>
    </message>
    <message>
        <source>%1 is tested here, but no script gives it</source>
        <translation>「%1」をここで調べていますが、渡すスクリプトがありません</translation>
    </message>
    <message>
        <source>No play runs this script</source>
        <translation>このスクリプトは決して実行されません</translation>
    </message>
    <message>
        <source>The game cannot be won</source>
        <translation>クリアできません</translation>
    </message>
    <message>
        <source>A player can get stuck</source>
        <translation>詰む可能性があります</translation>
    </message>
    <message>
        <source>The story has too many states to prove that it can be won</source>
        <translation>状態が多すぎて、クリアできるかどうか検証できませんでした</translation>
    </message>
    <message>
        <source>This is tested, but never given</source>
        <translation>調べていますが、手に入りません</translation>
    </message>
    <message>
        <source>This script moves the party into a wall</source>
        <translation>このスクリプトはパーティを壁の中に移動させます</translation>
    </message>
    <message>
        <source>This clears the flag &quot;%1&quot;</source>
        <translation>ここでフラグ「%1」がオフになります</translation>
    </message>
    <message>
        <source>This sets the flag &quot;%1&quot;</source>
        <translation>ここでフラグ「%1」がオンになります</translation>
    </message>
    <message>
        <source>This gives %1</source>
        <translation>ここで%1を受け取ります</translation>
    </message>
    <message>
        <source>the last %1</source>
        <translation>最後の%1</translation>
    </message>
    <message>
        <source>Using it here spends %1</source>
        <translation>ここで使うと%1がなくなります</translation>
    </message>
    <message>
        <source>Opening this door spends %1</source>
        <translation>この扉を開けると%1がなくなります</translation>
    </message>
    <message>
        <source>This takes %1</source>
        <translation>ここで%1を失います</translation>
    </message>
    <message>
        <source>the flag &quot;%1&quot; set</source>
        <translation>フラグ「%1」がオンであること</translation>
    </message>
    <message>
        <source>the flag &quot;%1&quot; clear</source>
        <translation>フラグ「%1」がオフであること</translation>
    </message>
    <message>
        <source>fewer of %1</source>
        <translation>%1がもっと少ないこと</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>%1を入手</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使う</translation>
    </message>
    <message>
        <source>Set the flag &quot;%1&quot;</source>
        <translation>フラグ「%1」をオン</translation>
    </message>
    <message>
        <source>Clear the flag &quot;%1&quot;</source>
        <translation>フラグ「%1」をオフ</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>%1を倒す</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Answer &quot;%1&quot;</source>
        <translation>「%1」と答える</translation>
    </message>
    <message>
        <source>Pay %1 gold</source>
        <translation>%1 ゴールドを払う</translation>
    </message>
    <message>
        <source>Have less than %1 gold</source>
        <translation>所持金を %1 ゴールド未満にしておく</translation>
    </message>
    <message>
        <source>This warp can throw the party to %1</source>
        <translation>このワープで %1 に飛ばされることがあります</translation>
    </message>
    <message>
        <source>This takes the party to %1</source>
        <translation>ここで %1 に移動させられます</translation>
    </message>
    <message>
        <source>The step from %1 to %2 cannot be undone</source>
        <translation>%1 から %2 へ進むと戻れません</translation>
    </message>
    <message>
        <source>no way leads to this ending, even with every door open</source>
        <translation>扉をすべて開けても、このエンディングに通じる道がありません</translation>
    </message>
    <message>
        <source>no play gets any further than here</source>
        <translation>ここから先へは進めません</translation>
    </message>
    <message>
        <source>the way on from here needs %1, which the party never has when it comes here</source>
        <translation>この先へ進むには%1が必要ですが、ここに来るときにはそろっていません</translation>
    </message>
    <message>
        <source>the way on from here needs %1, which the party cannot get</source>
        <translation>この先へ進むには%1が必要ですが、その条件は満たせません</translation>
    </message>
    <message>
        <source>Climb to %1</source>
        <translation>はしごで %1 へ</translation>
    </message>
    <message>
        <source>Warp to %1</source>
        <translation>%1 へワープ</translation>
    </message>
    <message>
        <source>Pass with %1</source>
        <translation>%1を持って通る</translation>
    </message>
    <message>
        <source>A whole &amp;game, with keys, a boss and an ending</source>
        <translation>鍵、ボス、エンディングのあるゲームにする(&amp;G)</translation>
    </message>
    <message>
        <source>Generate and &amp;Play</source>
        <translation>生成して遊ぶ(&amp;P)</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>The way to get stuck</source>
        <translation>詰むまでの手順</translation>
    </message>
    <message>
        <source>The game is playing by itself, with heroes that cannot lose. Esc returns to editing.</source>
        <translation>負けないパーティで自動再生しています。Esc で編集に戻ります。</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>手順はここまでです。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自動プレイ</translation>
    </message>
    <message>
        <source>Playing %1 games…</source>
        <translation>%1 回プレイしています…</translation>
    </message>
    <message>
        <source>These are the means for a player who knows the way, opens the chests, shops and heals, and never runs. A person who explores takes longer.</source>
        <translation>道を知っていて、宝箱を開け、買い物と回復をし、決して逃げないプレイヤーの平均です。探索しながら遊ぶ人はもっと時間がかかります。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>The way to win</source>
        <translation>クリアまでの手順</translation>
    </message>
    <message>
        <source>No way to win is known.</source>
        <translation>クリアする手順は見つかっていません。</translation>
    </message>
    <message>
        <source>Cells of one colour open together. The higher the number, the later.</source>
        <translation>同じ色のマスは同時に行けるようになります。数字が大きいほど後です。</translation>
    </message>
    <message>
        <source>Show the &amp;Way to Win</source>
        <translation>クリア手順を表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Playtest…</source>
        <translation>自動プレイで難易度を調べる(&amp;P)…</translation>
    </message>
    <message>
        <source>How Far into the Story</source>
        <translation>ストーリーの進行度</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Right round</source>
        <translation>後ろへ</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>A game is written as a tape (cmt, t88 or wav), as n80 or html, or as its BASIC starter alone (.bas).</source>
        <translation>ゲームはテープ（cmt、t88、wav）、n80、html、または BASIC のひな形（.bas）として書き出せます。</translation>
    </message>
    <message>
        <source>Web page that plays the game</source>
        <translation>ブラウザで遊べるページ</translation>
    </message>
    <message>
        <source>The PC-8001 lacks %2, in &quot;%1&quot;. Use letters, kana or its graphic characters.</source>
        <translation>PC-8001 に「%2」はありません（「%1」）。英数字、かな、グラフィック文字を使ってください。</translation>
    </message>
    <message>
        <source>Won %1 of %2 games. Minutes a game: about %3.</source>
        <translation>%2 回中 %1 回クリアしました。1 回のプレイは約 %3 分です。</translation>
    </message>
    <message>
        <source>A player can get stuck: %1.</source>
        <translation>詰む可能性があります: %1。</translation>
    </message>
    <message>
        <source>The way on at %1 needs %2</source>
        <translation>%1 の先へ進むには%2が必要です</translation>
    </message>
    <message>
        <source>Its level is that at which your heroes would find it a fair fight. Type another to fill in its figures.</source>
        <translation>レベルは、今のパーティと互角に戦える目安です。別の値を入力すると能力値が入ります。</translation>
    </message>
    <message>
        <source>That was added to the end of the script that was there.</source>
        <translation>すでにあったスクリプトの末尾に追加しました。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>A game of this size would take %1 bytes, and the PC-8001 has room for %2. Use fewer or smaller floors.</source>
        <translation>この大きさのゲームは %1 バイトになりますが、PC-8001 に入るのは %2 バイトまでです。フロアを減らすか、小さくしてください。</translation>
    </message>
    <message>
        <source>&amp;Import a Map…</source>
        <translation>マップを読み込む(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Map</source>
        <translation>マップの読み込み</translation>
    </message>
</context>
</TS>
