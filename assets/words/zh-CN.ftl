language-name = 简体中文
language-script = Hani
language-of-system = 跟随系统
language-needs-font = 找不到 { $language } 的字体，游戏将继续使用英文。请安装 Noto Sans CJK 等字体（Debian 和 Ubuntu 上为 fonts-noto-cjk），然后重新启动游戏。

## The title screen and the list of levels

motto = 两款经典消除游戏，每一局都有解。
link-name = 连连看
link-other-name = Link Two
link-tagline = 连接两张相同的牌，最多拐两个弯
swap-name = 对对碰
swap-other-name = Swap Three
swap-tagline = 交换相邻宝石，三颗连线即可消除
play = 开始
levels = 关卡
quit = 退出
play-campaign =
    { $won ->
        [0] 开始游戏
       *[other] 下一关
    }
ways = 更多玩法
create = 创作
calendar = 往期每日挑战
packs-about = 课程，以及其他玩家制作的关卡
open-about = 关卡、回放或关卡包文件
level-editor-about = 绘制关卡，即时查看难度
pack-new-about = 把多个关卡编成一套
own-packs-about = 继续编辑你的关卡包
editors-need-room = 关卡和关卡包的编辑器需要更大的屏幕，约 1000 × 720 像素。
my-levels-none = 还没有自己的关卡。可在主菜单的“创作”中制作。
you-are-here = 当前进度
map-way-back = 回到当前关卡
bonus-level = 奖励关
bonus-levels = 奖励关
needs-stars = 需要 { $stars } 颗星
rewards = 奖励
rewards-about = 你在地图关卡和关卡包中共得了 { $stars } 颗星，解锁不消耗星星。每一章的末尾还有一个奖励关。
reward-open = 已解锁
reward-new = 解锁奖励：{ $name }
reward-tiles = { $name }牌面
frame-name =
    { $frame ->
        [Bamboo] 青竹边框
        [Porcelain] 青花瓷边框
        [Lacquer] 朱漆边框
        [Gold] 鎏金边框
       *[Plain] 素色边框
    }
credits = 致谢
credit-game = 对连 { $version }
credit-game-text = 代码、关卡、音效及其余美术采用 MIT 或 Apache 2.0 许可，可任选其一。
credit-pictures = 牌面图案
credit-pictures-text = Twemoji，作者为 Twitter, Inc. 及其他贡献者（github.com/jdecked/twemoji），采用 CC BY 4.0 许可（creativecommons.org/licenses/by/4.0）。图案经缩放后置于牌面。
credit-font = 字体
credit-font-text = Inter，作者为 The Inter Project Authors（rsms.me/inter）；Wayland 标题栏使用 Cantarell，作者为 The Cantarell Authors。在浏览器中，其他文字使用 Adobe、Google 和 The Noto Project Authors 的 Noto 字体，其他平台使用系统字体。以上字体均采用 SIL Open Font License 1.1 许可。
credit-code = 开源组件
credit-code-text = Rust、Bevy、wgpu、kira、resvg、Fluent 以及许多其他 crate。各安装包和网站的 third-party.txt 中有它们的全部许可证。
back = 返回
my-levels = 我的关卡
search = 搜索…
search-finds-none = 没有找到相关关卡。
page-of = { $page } / { $pages }
space = 空格
done = 完成
mode-missing = 本程序未包含“{ $mode }”模式，无法游玩该关卡。
problem-at = 第 { $line } 行，第 { $column } 列：{ $cause }
level-broken-at = 文件第 { $line } 行第 { $column } 列有错误，原因可在编辑器中查看。
level-broken = 无法读取这个文件，原因可在编辑器中查看。
new-level-file = 我的关卡-{ $number }

## Round the board

mode-and-level = { $mode } · 第 { $number } 关
seed = 局号 { $seed }
seed-unwinnable = 局号 { $seed } · 无解
seed-unproved = 局号 { $seed } · 未必有解
watching-line = 正在观看通关解法
watching-bot = 正在观看电脑演示
watching-replay = 正在观看回放
stop = 暂停
replay-place = 第 { $made } / { $all } 步
step = 下一步
step-back = 上一步
play-on = 播放
menu = 菜单
speed = ×{ $times }
hint = 提示
shuffle = 洗牌
undo = 撤销
redo = 重做
rewind = 回溯
pause = 暂停
edit = 编辑
counted = { $what } { $left }
points-in-combo =
    { $combo ->
        [1] +{ $points }
       *[other] { $combo } 连击：+{ $points }
    }
two-sentences = { $first }{ $second }
two-parts = { $first }，{ $second }
puzzle = 残局
time-left = 剩余时间 { $time }
replay-bar = 回放进度
dead-end = 棋盘上已经没有能消除的了。
deal-unwinnable = 这一局无解。
deal-unproved = 没有找到这一局的解法，不保证有解。
hint-thinking = 正在寻找解法…
hint-lost = 这一局已经无解。这一步仅供参考，不扣提示次数。
hint-guess = 没有找到解法，这一步仅供参考。
rewind-thinking = 正在寻找最近的有解局面…
rewind-nowhere = 往前找不到确定有解的局面。
undo-would-reveal = 这一步让宝藏露了出来，不能撤销。
sets-game-aside = 在这里走一步，未完成的那一局就会另存到“回放”中。
rewind-done = 已退回 { $moves } 步，从这里开始有解。

## Link Two

pairs-left = 还剩 { $pairs } 对
combo =
    { $pairs ->
        [1] 连击
       *[other] 连击 ×{ $pairs }
    }
light-on = 有解吗？
light-off = 不再查看
light-winnable = 有解
light-lost = 无解
light-thinking = 分析中…
light-unknown = 无法判断
shuffle-hopeless = 剩下的牌怎么洗都消不完。
shuffle-unproved = 已洗牌，但不保证有解。
stuck-title = 没有可消的牌了。
closed-border = 连线不能越出边框。
shift-next =
    { $shift ->
        [Down] 下一步：牌向下移动。
        [Up] 下一步：牌向上移动。
        [Left] 下一步：牌向左移动。
        [Right] 下一步：牌向右移动。
        [SplitHorizontal] 下一步：牌向左右两边分开。
        [MeetHorizontal] 下一步：牌从左右向中间靠拢。
        [SplitVertical] 下一步：牌向上下两边分开。
        [MeetVertical] 下一步：牌从上下向中间靠拢。
        [ShearHorizontal] 下一步：上半向左移，下半向右移。
        [ShearVertical] 下一步：左半向下移，右半向上移。
        [Outward] 下一步：牌向四角散开。
        [Inward] 下一步：牌向中心聚拢。
       *[None] 下一步：牌不移动。
    }
shift-down = 每消一对，牌就向下移动。
shift-up = 每消一对，牌就向上移动。
shift-left = 每消一对，牌就向左移动。
shift-right = 每消一对，牌就向右移动。
shift-split-horizontal = 每消一对，牌向左右两边分开。
shift-meet-horizontal = 每消一对，牌从左右向中间靠拢。
shift-split-vertical = 每消一对，牌向上下两边分开。
shift-meet-vertical = 每消一对，牌从上下向中间靠拢。
shift-shear-horizontal = 每消一对，上半向左移，下半向右移。
shift-shear-vertical = 每消一对，左半向下移，右半向上移。
shift-outward = 每消一对，牌向四角散开。
shift-inward = 每消一对，牌向中心聚拢。

## Swap Three

moves-left = 剩余步数
goal-none = 挑战最高分
goal-score = 目标分数
goal-gems =
    { $kind ->
        [1] 红宝石
        [2] 琥珀
        [3] 黄玉
        [4] 祖母绿
        [5] 蓝宝石
        [6] 紫水晶
        [7] 月光石
       *[8] 粉水晶
    }
goal-ice = 冰块
goal-crates = 木箱
goal-locks = 锁
goal-moss = 苔藓
goal-barrels = 木桶
goal-boulders = 巨石
goal-honey = 待铺蜂蜜
goal-treasures = 宝藏
goal-pearls = 珍珠
goal-clear = 全部消除
dead-board-shuffled = 没有可消除的宝石了，已自动重排。
bonus = 剩余 { $moves } 步：+{ $points }

## Goals, praise and refusals

card-title = 本关目标
card-pairs = 消完全部 { $pairs } 对牌
card-moves = { $moves } 步之内
card-time = 限时 { $time }
praise-good = 不错！
praise-great = 漂亮！
praise-excellent = 太棒了！
praise-amazing = 不可思议！
praise-unstoppable = 势不可挡！{ $nth } 连击
finale = 奖励时间！
skip = 跳过
refused-pictures = 图案不同
refused-pictures-why = 图案相同的两张牌才能消除。
refused-answer = 不是一对
refused-answer-why = 这两张不是一对：“{ $one }”和“{ $other }”。
refused-answer-unnamed = 这两张不是一对。
refused-right = 答对了，但连不通
refused-right-why = 这一对是对的。
face-changed = 有一张牌变了，这样每张牌都还有答案。
tile-answer = { $face }，深色
reach-anywhere = 这一关配对不用连通。
reach-tiles = 可以连到{ $tiles }。
reach-nothing = 连不到别的牌。
refused-frozen = 冻住了
refused-frozen-why = 在冰旁边消一对，冰就化一层。
refused-locked = 锁住了
refused-locked-why = 消掉所有钥匙，锁才会打开。
refused-blocked = 连不通
refused-blocked-why = 路被挡住了，两个弯以内连不通。
refused-turns = 要拐 { $turns } 个弯
refused-turns-why = 连线最多拐两个弯，这一对要拐 { $turns } 个弯。
refused-no-run = 这样交换凑不成三连。
refused-fixed = 这一格不能移动。
stuck-shuffle = 洗牌后可以继续。
stuck-rewind = 点“回溯”退回有解的局面。
stuck-undo = 撤销后换一种消法试试。
stuck-out-of-reach = 这一局已经赢不了了。

## Pause and result

paused = 已暂停
resume = 继续游戏
watch-again = 再看一遍
finish = 结束本局
same-deal = 重玩本局
new-deal = 换一局
next-level = 下一关
watch-line = 观看通关解法
to-title = 主菜单
won = 恭喜过关！
won-watched = 这样就能通关
out-of-moves = 步数用完了
out-of-time = 时间到
no-move-left = 走不通了
fuse-burnt-out = 引线烧完了
fuse-moves-left = 引线剩 { $moves } 步
goal-out-of-reach = 目标已无法达成
no-shuffle-helps = 剩下的宝石怎么重排都无法消除。
deal-was-winnable = 这一局是有解的，再试一次吧。
next-star = 达到 { $score } 分可再得一颗星。

## Races

race = 对战
race-motto = 同样的开局，看谁更快。
race-board = 关卡
race-opponent = 对手
race-match = 赛制
race-pressure = 干扰
race-start = 开始对战
race-this-board = 用这一关对战
race-this-game = 挑战这局回放
race-bot =
    { $bot ->
        [beginner] 电脑·新手
        [casual] 电脑·业余
        [regular] 电脑·熟手
        [expert] 电脑·高手
        [champion] 电脑·冠军
       *[my-pace] 电脑·我的速度
    }
race-own-best = 我的最佳一局
race-person = 另一位玩家
race-about-bot = 电脑和真人一样边看边找，不会作弊。
race-about-my-pace = 电脑的速度和你最近几局一样。
race-about-ghost = 重现你在这一关的最佳一局。想挑战别人，在这里打开对方的回放文件即可。
race-about-person = 每人任选鼠标、半边键盘、手柄或半边触摸屏。
race-about-pressure = 打出高连击，可以暂时遮住对手的一部分棋盘。
race-no-best = 还没有纪录。先通关一次，就能挑战自己了。
race-best-of =
    { $games ->
        [1] 一局定胜负
        [3] 三局两胜
       *[5] 五局三胜
    }
race-tally = { $best_of } · { $left } : { $right }
race-you = 你
race-ghost = 回放
race-player = 玩家 { $number }
race-join = 玩家加入
race-unplugged = 手柄已断开
race-join-how = 在自己的设备上按一下即可加入。用鼠标或触摸屏，请点自己的一边。
race-keys =
    { $side ->
        [Left] 键盘左半
       *[Right] 键盘右半
    }：{ $moves } 移动，{ $pick } 选择，{ $hint } 提示。
race-device =
    { $device ->
        [mouse] 鼠标
        [left-keys] 键盘左半
        [right-keys] 键盘右半
        [gamepad] 手柄
        [touch] 触摸屏
       *[none] 按一下加入
    }
race-leads = { $name }领先
race-level = 势均力敌
race-stuck = 没有可消的牌了，{ $seconds } 秒后洗牌…
race-pace-unknown = 已完成的对局累计满 { $moves } 步，才能测出你的速度。在此之前，电脑按普通玩家的速度来。
race-ghost-untimed = 这份回放没有记录时间，因此按普通玩家的速度播放。
race-hints = 用了 { $hints } 次提示
race-wins-with-hints = { $bot }（{ $wins } 局用了提示）
race-you-win =
    { $whole ->
        [true] 你赢得了比赛！
       *[false] 你赢了！
    }
race-wins =
    { $whole ->
        [true] { $name }赢得比赛
       *[false] { $name }获胜
    }
race-tie =
    { $whole ->
        [true] 比赛打平
       *[false] 平局
    }
race-points = { $score } 分
race-by-score = 双方都没有完成目标，按得分定胜负。
race-next = 下一局
race-rematch = 再来一场
race-restart = 重新比赛
race-other = 对战设置
race-challenge = 挑战好友
race-challenge-saved = 把这个文件发给好友，在游戏里打开就能挑战你这一局：{ $file }
race-records = 对战战绩

## The workbench

level-editor = 关卡编辑器
level-not-deleted = 无法删除这一关：{ $cause }
watch-bot = 电脑试玩
heat-on = 显示热图
heat-off = 隐藏热图
save = 保存
close = 关闭
cancel = 取消
discard = 放弃修改
load-file = 载入文件
keep-mine = 保留我的修改
overwrite = 覆盖文件
ask-mode = 新关卡
ask-mode-text = 从基础棋盘或随机生成的关卡开始，文件将保存为：
ask-changed = 文件已被修改
ask-load-text = 文件被其他程序修改了，而这里还有未保存的修改。载入后可以用“撤销”找回你的修改。
ask-overwrite-text = 文件载入后被其他程序修改过，现在保存会覆盖那些修改。
ask-save = 要保存修改吗？
ask-save-text = 这里有尚未写入文件的修改。
ask-recover = 未保存的修改
ask-recover-text = 上次退出时，对这个关卡的修改还没有保存。
recover = 继续修改
not-now = 以后再说
apply-fix = 按建议修正
bench-watching = 可以在这里编辑，也可以用文本编辑器修改文件
bench-unsaved = 有未保存的修改
bench-reloaded = 已从文件重新载入
bench-saved = 已保存
bench-not-saved = 保存失败：{ $cause }
status-and-seed = { $status } · 局号 { $seed }
file-is-broken = 这不是有效的关卡文件
not-a-level-yet = 关卡还有错误
problem-and-fix =
    { $problem }
    → { $fix }
problem-and-line =
    { $problem }
    | { $line }
two-paragraphs =
    { $first }

    { $second }
more-problems = 另有 { $count } 处，可用“duilian check”列出。
tab-paint = 绘制
tab-rules = 规则
tab-goals = 目标
brush-none = 选一支画笔，再在棋盘上点击或拖动。
brush = 画笔：{ $what }（{ $word }）
token-name =
    { $token ->
        [dealt] 随机发牌
        [empty] 空位
        [wall] 墙
        [starts-empty] 开局时空着的格子
        [dealt-special] 特殊宝石，种类随局号而定
        [barrels] 木桶
        [boulders] 巨石，占四格
        [honey] 蜂蜜，铺在原有内容下面
        [crates] 木箱
        [moss] 苔藓
        [pearl] 珍珠
        [prism] 棱镜
        [ice] 冰，铺在原有内容下面
        [locks] 锁，加在原有宝石上
        [frozen] 冰，冻住原有的牌
        [locked] 锁，加在原有的牌上
        [key] 钥匙，加在原有的牌上
        [face-down] 把原有的牌扣过来
        [rocket] 火箭，加在原有的牌上
        [fuse] 炸弹；已有炸弹则引线加长这么多步
        [line] 条纹宝石
        [bomb] 炸弹
       *[typed] 固定为这一种
    }
field-columns = 列数
field-rows = 行数
field-kinds = 种类
field-seconds = 限时（秒）
field-hints = 提示
field-shuffles = 洗牌
field-shift = 移动方式
field-then = 然后
shift-again = 从头再来
shift-in-turn = 轮流转向
field-pieces = 机关
pieces-name =
    { $pieces ->
        [Ice] 冰块
        [Crate] 木箱
        [Lock] 锁和钥匙
        [FaceDown] 暗牌
        [Fuse] 炸弹
        [Rocket] 火箭
        [All] 全部
       *[None] 无
    }
field-outside = 外圈连线
field-moves = 步数
field-specials = 特殊宝石
field-refill = 补充宝石
no-limit = 不限
automatic = 默认
field-word =
    { $word ->
        [true] 是
        [false] 否
        [None] 无
        [Down] 向下
        [Up] 向上
        [Left] 向左
        [Right] 向右
        [SplitHorizontal] 左右分开
        [MeetHorizontal] 左右靠拢
        [SplitVertical] 上下分开
        [MeetVertical] 上下靠拢
        [ShearHorizontal] 左右错开
        [ShearVertical] 上下错开
        [Outward] 向外
        [Inward] 向内
       *[other] { $word }
    }
verdict-searching = 正在寻找解法…
verdict-winnable = ✓ 这一局有解
verdict-unwinnable = ✗ 这一局无解
verdict-unproved = ? 没有找到解法
difficulty = 难度 { $level } / 10
bot-typical = 普通玩家
bot-random = 电脑·随机
bot-casual = 电脑·业余
bot-expert = 电脑·高手
bot-wins = 胜率 { $percent }%
bot-score = 得分 { $score }
bot-sample = 约 { $least }% 至 { $most }%，共模拟 { $games } 局
curve-moves = 不同步数下普通玩家的胜率
curve-seconds = 不同限时下普通玩家的胜率
curve-pairs = 普通玩家能消到第几对
suggested-moves = 步数：简单 { $easy }，普通 { $medium }，困难 { $hard }
suggested-seconds = 限时（秒）：简单 { $easy }，普通 { $medium }，困难 { $hard }
use-stars = 星级分数设为 { $two }、{ $three }

## The workbench's tools

tab-level = 关卡
tab-extras = 机关
shape-pen = 画笔
shape-rectangle = 矩形
shape-fill = 填充
tool-select = 框选
tool-eyedropper = 吸管
eyedropper-prompt = 选一格，把它的内容取作画笔。
brush-taken = 取自棋盘
brush-pair = “{ $first }”和“{ $second }”这一对
bench-no-token = 这一格的内容无法识别
select-first-corner = 拖动框选，或依次选两个对角。
select-second-corner = 再选对角的那一格。
select-then = 拖动选区可以移动它，也可以另选别的格子。
select-destination = 选一格，作为左上角的位置。
select-all = 全选
select-none = 取消选择
cells-copy = 复制
cells-cut = 剪切
cells-paste = 粘贴
cells-move = 移动
bench-copied = 已复制 { $columns } × { $rows } 格
bench-cut-at-edge = 超出棋盘的部分已裁掉
mirror-left-right = 左右对称
mirror-top-bottom = 上下对称
field-name = 名称
field-teach = 教学提示，显示在棋盘旁
field-first-move = 第一步
pick = 选取
pick-first-move = 依次选两格，作为引导玩家走的第一步。
field-size = 大小
edge-top = 上边
edge-bottom = 下边
edge-left = 左边
edge-right = 右边
one-row = 一行
one-column = 一列
field-two-stars = 两星分数
field-three-stars = 三星分数
any-win = 通关即得
field-weights = 各种宝石出现的权重
goal-all = 全部
not-a-number = “{ $typed }”不是 { $least } 到 { $most } 之间的整数
add = 添加
add-hidden = 随机埋藏
list-exits = 珍珠出口
list-portals = 传送门
list-spouts = 投放口
list-treasures = 宝藏
pick-exit = 选一格作为珍珠的出口。不设出口时，珍珠从底部离开。
pick-portal = 先选宝石落入传送门的一格，再选它出来的一格。
pick-spout = 在要投放的那一列里任选一格。
pick-treasure = 选两个对角。没有冰的格子会铺上冰。
pick-hidden-treasure = 选两个对角来确定大小，它的位置随局号在冰下随机决定。
spout-in = 第 { $column } 列
treasure-at = { $size }，位于 { $at }
treasure-hidden = { $size }，随机埋藏
field-piece = 投放
field-every = 每几个投一次
spout-piece =
    { $piece ->
        [row] 横纹宝石
        [column] 竖纹宝石
        [bomb] 炸弹
        [prism] 棱镜
        [pearl] 珍珠
        [barrel] 木桶
        [strong-barrel] 加固木桶
       *[gem] 宝石 { $word }
    }
generated = { $mode }（随机生成）
generate-another = 随机生成新关卡
bench-generating = 正在生成关卡…
not-generated = 这次没能生成合适的关卡
tune = 调整
bench-tuning = 正在调整难度…
tuned-moves = 已调整：{ $moves } 步，普通玩家胜率 { $percent }%
tuned-seconds = 已调整：{ $seconds } 秒，普通玩家胜率 { $percent }%
tuned-stars = 没有目标时每局都算通关，因此只调整星级
tuned-lesson = 教学关卡不设限制，因此只调整星级
untuned-puzzle = 解谜关卡没有可调整的限制
untuned-too-hard = 未调整：无论怎样放宽限制，普通玩家胜率最多 { $percent }%
untuned-two-limits = 未调整：步数和限时都太紧。请先放宽其中一项，再调整
untuned-fuses = 未调整：引线太短。无论怎样放宽限制，普通玩家胜率最多 { $percent }%
untuned-goal = 未调整：目标 { $goal } 太难。限制放到最宽，普通玩家胜率也只有 { $percent }%
pace = 节奏
pace-step =
    { $step ->
        [very-slow] 很慢 ×{ $factor }
        [child] 儿童 ×{ $factor }
        [unhurried] 从容 ×{ $factor }
        [usual] 通常 ×{ $factor }
        [quick] 快手 ×{ $factor }
       *[own] ×{ $factor }
    }
pace-caveat = 节奏只影响用时和连击，不影响走哪一步。各档数值均为估计。
no-stars-to-use = 设定星级
save-as = 另存为
ask-name-text = 请输入文件名或路径。
bad-file-name = 文件名不能为空或以点开头，不能含有 < > : " \ | ? *，也不能是 CON 等设备名。
bench-read-only = 未能保存：文件或所在文件夹是只读的
ask-replace = 要替换这个文件吗？
ask-replace-text = 此文件已存在，替换后原有内容将丢失。

## More ways to play

continue = 继续上局
up-next = 下一关：{ $name }
left-off = 上次玩到：{ $name }
levels-won = 地图 { $won }/{ $all }
pack-levels-won = 已过 { $won }/{ $all } 关
locked = 未解锁
daily =
    { $streak ->
        [0] 每日挑战
       *[other]
            { $won ->
                [true] 每日挑战 ✓ · 连胜 { $streak } 天
               *[false] 每日挑战 · 连胜 { $streak } 天
            }
    }
daily-of = 每日挑战 { $date }
free-play = 自由模式
field-game = 玩法
endless = 无尽
free-limit =
    { $field ->
        [seconds] { $value } 秒
       *[moves] { $value } 步
    }
best = 最高分：{ $score }
no-best = 还没有成绩
played-relaxed = 本局不限时。
help-used =
    { $hints ->
        [0] 未用提示
       *[other] 用了 { $hints } 次提示
    }，{ $undo ->
        [true] 用过撤销。
       *[false] 未用撤销。
    }
saw-verdict = 查看过是否有解。
type-seed = 输入局号
erase = 删除
replays = 回放
replays-none = 还没有回放。一局结束时可以选择“保存回放”。
replays-folder = 文件位于 { $folder }
replay-of = { $mode } · { $level } · { $score } 分
save-replay = 保存回放
replay-saved = 已保存，可在“更多玩法”的“回放”中观看。
games-set-aside = 因另开一局而搁置的对局
unfinished-games = 未完成的对局
unfinished-game = { $level } · 局号 { $seed } · { $moves } 步
delete = 删除
delete-game-question = 删除这一局？
delete-level-question = 删除这一关？
delete-level-text = 删除后无法恢复。
delete-pack-question = 删除这个关卡包？
delete-pack-text = 其中的关卡和图片会一起删除，无法恢复。
game-not-deleted = 无法删除这一局：{ $cause }

## Records

records = 排行榜
records-none = 还没有成绩。在关卡、每日挑战或自由模式中通关，就能上榜。
top-ten = 前十名
player = 玩家
player-named = 昵称：{ $name }
total-played = 总局数
total-won = 通关次数
total-time = 游戏时长
total-stars = 星数
total-streak = 连胜天数
numbered = { $number }. { $name }
earlier-rules = { $name }（旧规则）
choice = { $what }：{ $value }
side-by-side = { $first } · { $second }
column-name = 昵称
column-score = 得分
column-time = 用时
column-date = 日期
column-stages = 轮数
column-help = 辅助
had-help =
    { $helped ->
        [true] 用过
       *[false] 未用
    }
this-game = { $name }（本局）
fastest-by = 最快：{ $time }（{ $name }）
watch-best = 观看最佳回放
best-game-missing = 这一局的回放已不存在。
clear = 清空…
clear-all = 清空全部成绩…
clear-question = 清空这个榜单？
clear-text = “{ $name }”的成绩和最佳回放将被删除，无法恢复。星星会保留。
clear-all-question = 清空全部成绩？
clear-all-text = 所有模式的榜单、最佳回放和统计将被删除，无法恢复。星星、连胜和未完成的对局会保留。
clear-confirm = 确定清空
time-played = 用时 { $time }
rank = 第 { $rank } 名
record-score = 新纪录：最高分！
record-time = 新纪录：最快通关！
record-both = 新纪录：最高分、最快通关！
helped-before = 这一局之前用过辅助。
in-progress = 进行中

## Packs and endless levels

packs = 关卡包
packs-how = 打开关卡包的 zip 文件，或把它（或它的文件夹）拖进窗口，即可安装。
pack-by = 作者：{ $author }
pack-new = 新建关卡包
pack-installed = 关卡包已安装，可以在“更多玩法”的“关卡包”里找到。
pack-replaced = 已替换这个关卡包的另一个版本。可以在“关卡包”中把它换回来。
pack-newer-stays = 你已有这个关卡包的更新版本，保持不变。旧版本存放在“关卡包”中。
packs-replaced = 其他版本
pack-edition =
    { $edition ->
        [0] 无版本号
       *[other] 第 { $edition } 版
    } · { $levels } 关
pack-edition-number = 第 { $edition } 版
pack-bring-back = 换回
pack-remove = 移除
pack-remove-question = 移除这个关卡包？
pack-remove-text = 星星和纪录会保留，重新安装后还在。
lesson-remove-question = 移除这套课程？
lesson-remove-text = 要再次使用，需要它的链接、zip 文件或词表。星星和纪录会保留。
pack-not-removed = 无法移除关卡包：{ $cause }
chapter-number = 第 { $number } 章
endless-level = 无尽 { $number }
endless-making = 正在生成关卡…
file-problem =
    { $file }
    { $problem }；{ $fix }

## The pack editor

pack-no-author = 作者…
pack-no-title = 标题…
pack-export = 导出
pack-exported = 已导出到 { $file }。
pack-curve = 电脑模拟的普通玩家在各关的胜率，红线是目标。
pack-aim-first = 首关
pack-aim-last = 末关
pack-aim = 胜率
pack-tune = 调整
pack-tune-all = 全部调整
pack-stop-tuning = 停止（剩 { $left } 关）
pack-untuned =
    未调整：{ $file }{ $more ->
        [0] {""}
       *[other] {" "}和另外 { $more } 关
    }。谜题不作调整；怎样放宽限制都很难通关的关卡也不调整。
pack-wins = 胜率 { $percent }%
pack-puzzle = 谜题
pack-level-broken = 有错误
pack-empty = 这个关卡包还没有关卡。在下方添加一关，也可以打开或拖入关卡文件。
pack-copy = 复制
pack-earlier = 上移
pack-later = 下移
pack-start-chapter = 从这关起分章
pack-join-chapter = 并入上一章
pack-leave-out = 移出关卡包
pack-left-out = 在文件夹里，但未收入
pack-put-in = 收入
pack-tiles = 牌面
pack-generate = 生成
pack-blank = 添加空白关卡
pack-not-generated = 没有生成出这个胜率的关卡。请再试一次，或换一个胜率。

## The endless run and the calendar

endless-run = 无尽闯关
continue-run = 继续无尽闯关
run-stage = 第 { $stage } 轮
next-stage = 下一轮
new-run = 重新闯关
end-run = 结束闯关
run-over = 闯关结束
run-help =
    { $hints ->
        [0] { $helped ->
                [true] 本次闯关没用提示，但用过其他辅助。
               *[false] 本次闯关没用任何辅助。
            }
       *[other] 本次闯关用了 { $hints } 次提示。
    }
run-so-far = 已过 { $stages } 轮，共 { $score } 分，用时 { $time }
daily-boards = 每日挑战
calendar-about = { $mode } · 连胜 { $streak } 天 · 错过的日期可以补玩
another-day = 挑战另一天
streak = 连胜 { $days } 天
day-won = 已通关
day-begun = 进行中
share = 分享
copy-result = 复制成绩
share-copied = 已复制 ✓
share-not-copied = 无法使用剪贴板，请手动抄录：{ $text }
daily-share =
    对连 · { $mode } · { $date }
    { $stars } { $score } 分，用时 { $time }{ $helped ->
        [true] （用过辅助）
       *[false] {""}
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 连胜 { $streak } 天
    }
month-before = 上个月
month-after = 下个月
month = { $year } 年 { $month } 月
weekday =
    { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }

## Opening a file

open-file = 打开…
open-no-dialog = 无法显示选择文件的窗口。在 Linux 上请安装 xdg-desktop-portal 或 zenity。也可以用命令打开：duilian play 文件（或 edit、replay）。

## Links

share-deal = 分享这一局
share-about-deal = 好友会玩到完全相同的一局，局号 { $seed }。
share-about-challenge = 好友将和你这一局的每一步比赛。
share-how-link = 把链接发给对方，或让对方扫码。
share-how-code = 把口令发给对方，或让对方扫码复制，再在“更多玩法”的“打开链接”里粘贴即可。
share-copy-link = 复制链接
share-copy-code = 复制口令
share-as-file = 保存为文件
share-qr-code = 二维码
share-no-qr-code = 内容太长，无法生成二维码。
share-too-long = 内容太多，链接装不下。请用文件发送。
open-link = 打开链接
open-link-about = 好友发来的一局或挑战
open-link-how = 复制你收到的链接或口令，粘贴到这里。
open-link-empty = 链接或口令…
open-link-paste = 粘贴
open-link-typed = 打开
open-link-not-pasted = 剪贴板里没有游戏链接，或无法读取剪贴板。请重新复制，或直接粘贴到输入框里。
open-link-while-editing = 请先关闭关卡编辑器，再重新打开链接。
bad-link-other = 这不是对连的链接或口令。
bad-link-cut-short = 链接不完整，可能被聊天软件截断了。完整的链接以“.end”结尾。请复制全部内容，或请对方重发。
bad-link-damaged = 链接在传送中被改动了，无法读取。请对方重发一次。
bad-link-too-large = 链接的内容超过了上限，因此没有打开。
bad-link-newer = 这个链接来自更新版本的对连。请升级游戏或刷新页面后再打开。
bad-link-unplayable = 这个链接无法游玩：{ $cause }

## Backups

backup = 备份
backup-about = 一个文件包含你所有的星星、纪录、设置、对局、回放、关卡和关卡包。可以留作保管，也可以带到别的浏览器或电脑上。
backup-save = 保存备份
backup-restore-about = 恢复时，备份会与现有内容合并，不会删除任何东西。
backup-restore = 恢复备份…
backup-saved = 备份已保存为 { $file }
backup-not-saved = 未能备份：{ $cause }
backup-restored = 备份已与现有内容合并。
backup-restored-partly = { backup-restored }有 { $count } 个文件未能恢复。{ $first }
backup-not-restored = 未能恢复 { $file }，现有内容没有改动：{ $cause }
backup-other-file = { $file } 不是备份文件。备份的文件名以“.duilian”结尾。

## In a browser

download = 下载
replays-in-browser = 回放保存在这个浏览器里，也包含在备份中。
storage-full = 浏览器的存储空间已满，无法继续保存。你可以继续玩，但关闭页面前请在“设置”里保存备份。
storage-forbidden = 浏览器不允许游戏保存数据。你可以继续玩，但关闭页面前请在“设置”里保存备份。

## Stored files

ok = 知道了
file-damaged =
    { $recovered ->
        [true] { $file } 已损坏，现已从备用副本恢复。
       *[false] { $file } 已损坏，而且没有完好的副本可供恢复。
    }损坏的文件保留为 { $kept }（{ $cause }）。
file-newer = { $file } 来自更新版本的对连，游戏不会改动它，新的进度也不会存进去。
file-unreadable = 无法读取 { $file }（{ $cause }），游戏不会改动它。
file-unsaved = 无法保存 { $file }（{ $cause }）。你可以继续玩。
file-too-large = 这一局太长，无法保存到 { $file }。你可以继续玩。

## Settings

settings = 设置
setting-effects = 音效音量
setting-music = 音乐音量
setting-language = 语言
setting-full-screen = 全屏
setting-size = 界面大小
setting-speed = 动画速度
setting-reduced-motion = 减弱动态效果
setting-relaxed = 休闲模式
setting-relaxed-note = 休闲模式下关卡不限时，从下一局起生效。
percent = { $percent }%
setting-theme = 主题
theme-light = 浅色
theme-dark = 深色
controls = 按键设置
control-set =
    { $set ->
        [Gamepad] 手柄
        [LeftKeys] 键盘左半
        [RightKeys] 键盘右半
       *[Keyboard] 键盘
    }
control-name =
    { $control ->
        [Up] 上
        [Down] 下
        [Left] 左
        [Right] 右
        [Pick] 选择或确认
        [Back] 暂停或返回
        [Hint] 提示
        [Shuffle] 洗牌
        [Undo] 撤销
        [Redo] 重做
        [Rewind] 回溯
        [Verdict] 查看是否有解
        [Highlight] 点亮相同的牌
        [ZoomIn] 放大
        [ZoomOut] 缩小
       *[Describe] 朗读光标附近的情况
    }
controls-press-key = 请按下要使用的键。回车和 Esc 在菜单中的作用不会改变。
controls-press-button = 请按下要使用的手柄按钮。
controls-clash = 与“{ $other }”冲突
controls-reset = 恢复默认

## Tile sets

setting-tiles = 连连看牌面
tiles-standard = 经典
tiles-mahjong = 麻将
tiles-shapes = 图形
tiles-feast = 美食
tiles-journey = 旅行
tiles-playtime = 玩具
tiles-about-reward = 这是你用星星解锁的牌面。
tiles-own = 我的图片
tiles-about-standard = 动物、水果和花草。自带牌面的关卡包会换用它自己的牌面。
tiles-about-mahjong = 筒、条、万、字牌和花牌，外加六种吉祥图案。
tiles-about-shapes = 简洁醒目的图形和符号，不靠颜色也能分清。
tiles-limits =
    { $folder ->
        [true] 把 PNG 或 JPEG 图片放进这个文件夹，最多 { $files } 张，每张不超过 { $pixels } × { $pixels } 像素、{ $size } MiB：
       *[false] 添加 PNG 或 JPEG 图片，最多 { $files } 张，每张不超过 { $pixels } × { $pixels } 像素、{ $size } MiB。
    }
tiles-add = 添加…
tiles-remove = 全部移除
tiles-name-taken = 已有另一张名为“{ $file }”的图片。请改名后再添加。
tiles-reload = 重新读取
tiles-reading = 正在读取图片…
tiles-none = 还没有可用作牌面的图片，暂时显示经典牌面。
tiles-few = 已有 { $used } 张图片，凑满 { $all } 种所缺的用经典牌面补上。
tiles-enough = 牌面按文件名顺序用了全部 { $used } 张图片。
tiles-too-many = 只用前 { $most } 张图片。
tiles-left-out = 已跳过“{ $file }”：{ $cause }
tiles-other-format = 不是 PNG 或 JPEG 图片。
tiles-damaged = 文件已损坏。
tiles-blank = 整张图都是透明的。
tiles-too-long = 文件超过 { $size } MiB。
tiles-too-large = 边长超过 { $pixels } 像素。
tiles-same = 和“{ $other }”看起来一样。
tiles-sheet-how = 也可以把所有牌面拼成一张图：文件夹里只放这一张，并按列数和行数命名，如“sheet-8x6.png”。
tiles-cell = 第 { $row } 行第 { $column } 列
tiles-cell-left-out = 已跳过图中{ $cell }：{ $cause }
tiles-same-cell = 和{ $cell }看起来一样。
tiles-no-such-grid = 文件名里应写列数和行数，而不是像素，总共 1 到 { $most } 格。
tiles-uneven-grid = { $width } × { $height } 像素无法均分成 { $columns } 列 { $rows } 行。
tiles-more-problems = 另有 { $count } 个文件被跳过。
two-lines =
    { $first }
    { $second }

## Rules

rules = 规则
rules-link-pieces = 机关
rules-obstacles = 障碍
rule-pair = 选中两张相同的牌，只要能用不超过两个弯的线连通，就会消除。消完所有的牌即可过关。
rule-outside = 连线可以从棋盘外面绕行，除非有木质边框挡住。
rule-link-wall = 墙会挡住连线和移动的牌，而且无法消除。
rule-shift = 有些关卡里，每消一对，剩下的牌就会移动，方向见棋盘四周的箭头。
rule-combo = 三秒内再消一对就是连击，得分更高，还能加时一秒。
rule-link-hint = 照着提示消，就一定有解。右键点击、长按，或按 Tab、RT，可以点亮所有相同的牌。
rule-stuck = 无牌可消时，可以回溯到有解的局面，有的关卡还可以洗牌。点“有解吗？”可随时查看是否有解。
rule-stars = 每一局都有解。分数够高可获得第二、第三颗星。
rule-zoom = 缩放：滚轮、双指捏合、+ 和 − 键，或 LT 加右摇杆。平移：拖动、Shift 加方向键，或右摇杆。按 Ctrl+0 或按下右摇杆可看全盘。
rule-keys = 用方向键或手柄移动光标，按回车或 A 选择。光标移出棋盘，就能选到按钮。按键可在设置中更改。
rule-link-ice = 冻住的牌不能选。每在它旁边消一对，冰就化一层。
rule-link-crate = 木箱会挡住连线和移动的牌。每在它旁边消一对就敲一下，一到三下可以敲碎。
rule-link-lock = 只要棋盘上还有钥匙，锁住的牌就不能选。带钥匙的牌照常配对。
rule-link-face-down = 暗牌只在选中时露出图案。在它旁边消一对，它就翻开不再扣上。
rule-link-fuse = 每走一步，炸弹上的数字就减一。要在减到 0 之前消掉它，否则就输了。
rule-link-rocket = 火箭会再消一对：离它最近、可以选的另一种牌，和离那张牌最近的同样的牌。选中火箭可以看到目标。
rule-link-beside = “旁边”指在牌移动之前，与这一对中的任意一张有公共边。
rule-link-turns = 金色箭头每消一对就会改变，它指出下一次移动的方向。
rule-lesson = 把浅色的牌和它的答案（深色的牌）连起来。
rule-no-paths = 这一关不用连通，配对正确就能消除。
rule-link-goals = 有目标的关卡，达成全部目标即可过关。每剩一步加 100 分。不限步数时，每剩一对也是 100 分。
rule-run = 交换相邻的两颗宝石，三颗或更多同色宝石连成一线即可消除。连消越多，得分越高。
rule-line = 四颗连成一线会生成条纹宝石，它能沿条纹方向消除整行或整列。
rule-bomb = 连成 L 形、T 形或十字形会生成炸弹，它能炸掉两格以内的一切。
rule-prism = 五颗连成一线会生成棱镜。拿它和一颗宝石交换，就能消除所有同色宝石。
rule-pairing = 交换两颗特殊宝石，威力更大：十字消除、三行三列、超级炸弹，配上棱镜更强。
rule-swap-puzzle = 残局里不会掉下新宝石，走错一步就可能走不通。可以撤销后再试。
rule-link-puzzle = 这一关不能洗牌，消除的顺序很重要。走不通时可以撤销。
rule-ice = 冰上的宝石每消除一次，冰就少一层。
rule-crate = 在木箱旁边消除，或用爆炸击中它，一到三次就能打破。
rule-lock = 被锁住的宝石不能交换，也不会下落。让它参与消除或被炸到，就能解锁。
rule-moss = 苔藓的清除方法和木箱一样。哪一步没有清除苔藓，它就会蔓延，吞掉一颗宝石。
rule-barrel = 木桶像宝石一样下落、可以交换，但不参与消除。它和木箱一样，被击中一到两次就会破。
rule-boulder = 巨石占四格，不会移动。上面有几个圆点，就要被旁边的消除或爆炸击中几次。
rule-honey = 消除或爆炸只要碰到蜂蜜，就会把蜂蜜铺到它消除的每颗宝石下面。目标数字是还要铺的格数。
rule-treasure = 宝藏埋在冰下，有些位置不明。已知的宝藏用宝箱和金框标出，清除框内所有的冰就能得到它。
rule-pearl = 珍珠不参与消除。把它送到带箭头的出口即可收集。
rule-swap-wall = 宝石会绕过墙滑落，遇到缺口则直接穿过。
rule-portal = 落入传送门的东西，会从颜色和编号相同的另一端掉出来。
rule-spout = 投放口会投下它上面画的东西。这一列每掉入一个，数字就减一。
rule-goals = 在限定的步数或时间内完成所有目标即可过关。剩余步数会折算成分数，分数决定星级。

## For screen readers

place = 第 { $row } 行第 { $column } 列
thing-at = { $place }的{ $thing }
board-size = 棋盘，{ $rows } 行 { $columns } 列
cell-picked = 已选中
cell-empty = 空
cell-gap = 缺口
cell-wall = 墙
step-up = 增加
step-down = 减少
zoom-in = 放大
zoom-out = 缩小
zoom-whole = 查看全盘
stars-won = { $stars } 颗星
stars-of = 已得 { $earned } 颗星，共 { $all } 颗
stars-at = { $score } 分得 { $stars } 颗星
spoken-move = { $from }与{ $to }，得 { $points } 分。
spoken-shuffle = 已洗牌。
spoken-turn = 现在是第 { $turn } 步。
spoken-hint = 提示：{ $from }和{ $to }。
spoken-goal =
    { $goal }：{ $left ->
        [0] 已完成
       *[other] 还差 { $left }
    }
spoken-moves-left = 还剩 { $moves } 步
tile-face-down = 暗牌
tile-frozen = 冻着 { $layers } 层冰
tile-locked = 被锁住
tile-key = 带钥匙
tile-rocket = 带火箭
tile-fuse = 带炸弹，还剩 { $moves } 步
spoken-shortest-fuse = 最短的引线还剩 { $moves } 步
spoken-aim = 火箭瞄准了{ $places }。
reach-cannot-pick = 这张牌现在还不能选。
reach-face-down = 选中它可以听到图案。
reach-no-tile = 这里没有牌。
reach-no-pair = 连不到相同的牌。
reach-pairs = 可以和{ $tiles }消除。
reach-others = 还能连到{ $tiles }。
swaps-none-near = 两格以内没有可消除的交换。
swaps-near = 可交换{ $from }和{ $to }。
tile-number = { $kind } 号图案
tile-name =
    { $kind ->
        [1] 熊猫
        [2] 狐狸
        [3] 青蛙
        [4] 鲸鱼
        [5] 葡萄
        [6] 樱桃
        [7] 向日葵
        [8] 樱花
        [9] 松鼠
        [10] 企鹅
        [11] 螃蟹
        [12] 玉米
        [13] 蝴蝶
        [14] 辣椒
        [15] 瓢虫
        [16] 长颈鹿
        [17] 蚂蚁
        [18] 斑马
        [19] 橘子
        [20] 椰子
        [21] 风信子
        [22] 鸭子
        [23] 蜜蜂
        [24] 老虎
        [25] 胡萝卜
        [26] 蛇
        [27] 棕榈树
        [28] 柠檬
        [29] 乌龟
        [30] 西瓜
        [31] 牛油果
        [32] 蝙蝠
        [33] 猫头鹰
        [34] 蘑菇
        [35] 火烈鸟
        [36] 菠萝
        [37] 苹果
        [38] 蜗牛
        [39] 兔子
        [40] 孔雀
        [41] 郁金香
        [42] 茄子
        [43] 章鱼
        [44] 仙人掌
        [45] 猴子
        [46] 猪
        [47] 四叶草
       *[48] 大象
    }
gem-name =
    { $kind ->
        [1] 红宝石
        [2] 琥珀
        [3] 黄玉
        [4] 祖母绿
        [5] 蓝宝石
        [6] 紫水晶
        [7] 月光石
       *[8] 粉水晶
    }
gem-any = 宝石
gem-with-power =
    { $power ->
        [Row] 横条纹{ $gem }
        [Column] 竖条纹{ $gem }
        [Bomb] { $gem }炸弹
       *[Plain] { $gem }
    }
piece-prism = 棱镜
piece-pearl = 珍珠
obstacle-name =
    { $obstacle ->
        [Crate] { $hits } 层木箱
        [Barrel] { $hits } 层木桶
        [Boulder] { $hits } 层巨石
        [Ice] 下有 { $hits } 层冰
        [Lock] 被锁住
        [Honey] 下有蜂蜜
        [Moss] 苔藓
       *[Treasure] 宝藏
    }
sign-exit = 出口
sign-portal-in = { $number } 号传送门入口
sign-portal-out = { $number } 号传送门出口
sign-spout = 上方有投放口，再掉落 { $wait } 颗时投下{ $piece }
sign-treasure = 下有宝藏

## The campaigns. A level's id is its mode and its English name; a chapter's is its folder's name.

chapter-first-sparks = 初绽火花
swap-first-sparks = 初绽火花
swap-first-sparks-teach = 交换相邻的两颗宝石，让三颗同色的连成一线。
swap-sweetheart = 一片红心
swap-sweetheart-teach = 这一关只收集红宝石，在步数用完之前集齐。
swap-rocket = 火箭
swap-rocket-teach = 四颗连成一线会生成条纹宝石，消除它就能清掉整行或整列。
swap-short-fuse = 一点就着
swap-short-fuse-teach = 连成 L 形或 T 形会生成炸弹，再消除它就能引爆。
swap-rough-diamond = 钻石原石
swap-rough-diamond-teach = 五颗连成一线会生成棱镜：拿它和宝石交换，同色的全部消除。
swap-clean-sweep = 一扫而空
swap-clean-sweep-teach = 解谜关不会落下新宝石，把宝石全部消光就过关。
swap-butterfly = 蝴蝶
swap-golden-carp = 锦鲤
swap-pyramid = 金字塔
swap-crown-jewels = 王冠明珠
chapter-deep-winter = 数九寒冬
swap-thin-ice = 如履薄冰
swap-thin-ice-teach = 消除冰面上的宝石，就能打碎它下面的冰。
swap-firewood = 柴垛
swap-firewood-teach = 在木箱旁边消除就能打破它，结实的要打两三次。
swap-crossed-skis = 双板交叉
swap-crossed-skis-teach = 交换两颗条纹宝石，横竖一起清除；厚冰要打两次。
swap-hot-cocoa = 热可可
swap-hot-cocoa-teach = 这一关不限步数，在时间用完之前达到目标分数。
swap-snowman = 雪人
swap-mitten = 连指手套
swap-frozen-eaves = 檐下冰凌
swap-ice-cellar = 冰窖
swap-fir-tree = 冷杉
swap-snowflake = 雪花
chapter-sunken-treasure = 深海寻宝
swap-oyster = 蚌中珠
swap-oyster-teach = 消除珍珠下方的宝石，让它一路落到最底下。
swap-lock-and-key = 挂锁
swap-lock-and-key-teach = 上锁的宝石不能移动，让它参与消除就能解锁。
swap-broadside = 舷炮齐射
swap-broadside-teach = 交换条纹宝石和炸弹，一次清除三行三列。
swap-coral-reef = 珊瑚礁
swap-coral-reef-teach = 墙打不破：落下的宝石会绕开它，爆炸却能穿过去。
swap-moon-jelly = 海月水母
swap-rising-tide = 涨潮
swap-plumb-line = 一线到底
swap-anchor = 铁锚
swap-pearl-diver = 采珠人
swap-treasure-chest = 百宝箱
chapter-wild-garden = 荒园漫步
swap-mossy-stone = 苔石
swap-mossy-stone-teach = 在苔藓旁边消除就能除掉它，不然每走一步它都会蔓延。
swap-cherry-basket = 樱桃篮
swap-cherry-basket-teach = 交换两颗炸弹，来一场大爆炸。
swap-dandelion = 蒲公英
swap-dandelion-teach = 交换棱镜和特殊宝石，同色宝石全都变成它，一齐引爆。
swap-toadstool = 花蘑菇
swap-garden-gate = 柴扉
swap-snail-s-pace = 蜗牛赛跑
swap-tulip = 郁金香
swap-beehive = 蜂巢
swap-molehill = 鼹鼠丘
swap-old-well = 古井
chapter-lantern-festival = 元宵灯会
swap-starburst = 火树银花
swap-starburst-teach = 交换两个棱镜，清空整个棋盘。
swap-ruby-lantern = 大红灯笼
swap-firecrackers = 爆竹声声
swap-rendezvous = 人约黄昏后
swap-midnight-bell = 夜半钟声
swap-sweet-dumplings = 汤圆
swap-pocket-money = 压岁钱
swap-lantern-riddle = 灯谜
swap-three-storeys = 三层宝塔
swap-dragon-s-pearl = 神龙戏珠
chapter-tea-horse-road = 茶马古道
swap-tea-cart = 运茶车
swap-tea-cart-teach = 木桶像宝石一样下落、可以交换。在它旁边消除就能打破，结实的要打两次。
swap-roadblock = 拦路石
swap-roadblock-teach = 巨石占四格，最多要打四次，在它任何一格旁边消除都算。
swap-floodgate = 开闸放水
swap-floodgate-teach = 解开所有的锁。只要打开一条路，宝石就会涌进空格。
swap-market-day = 赶集
swap-market-day-teach = 这一关只要打破十个木箱，专挑不结实的打。
swap-packhorse = 马帮
swap-cairn = 玛尼堆
swap-carrying-pole = 一根扁担
swap-rockslide = 小心落石
swap-hidden-valley = 世外桃源
swap-mountain-inn = 山间客栈
chapter-honey-valley = 百花蜜谷
swap-honey-pot = 蜜罐
swap-honey-pot-teach = 消除时只要碰到蜂蜜，这一线的格子都会铺上蜂蜜。把每一格都铺满。
swap-drizzle = 蜂蜜吐司
swap-drizzle-teach = 爆炸经过蜂蜜，就会把蜂蜜铺到它消除的每颗宝石下面。
swap-watering-can = 浇花壶
swap-watering-can-teach = 投放口每隔一阵就投下特别的东西。多消它下方的宝石，下一个就来得更快。
swap-lucky-clover = 四叶草
swap-lucky-clover-teach = 这一关的祖母绿很少，落单的可以用爆炸来收集。
swap-cider-press = 果汁作坊
swap-sunflower = 向日葵
swap-last-drop = 最后一滴
swap-bumblebee = 小蜜蜂
swap-brown-bear = 贪吃熊
swap-queen-bee = 蜂后
chapter-moon-palace = 广寒月宫
swap-jade-rabbit = 玉兔
swap-jade-rabbit-teach = 打碎宝藏上面所有的冰，就能把它挖出来，别处的冰不用管。
swap-mooncake = 双黄月饼
swap-mooncake-teach = 这一关的宝藏位置不明。先四处破冰，等它露出来再挖。
swap-moon-gate = 月洞门
swap-moon-gate-teach = 落入传送门的东西会从另一端掉出来。把珍珠送过去，再送到最底下。
swap-side-door = 角门
swap-side-door-teach = 珍珠只能从带箭头的出口离开。左右交换珍珠，让它对准出口。
swap-osmanthus-tree = 吴刚伐桂
swap-magpie-bridge = 鹊桥
swap-water-clock = 铜壶滴漏
swap-crescent = 月牙儿
swap-silver-river = 银河
swap-full-moon = 花好月圆
chapter-first-steps = 初学乍练
link-first-pairs = 初次配对
link-first-pairs-teach = 选中两张相同的牌，中间没有阻挡就能消除，挨在一起的当然也行。
link-round-the-corner = 转角相遇
link-round-the-corner-teach = 连线可以拐弯，但只能经过空位。
link-the-long-way = 绕道而行
link-the-long-way-teach = 连线最多拐两个弯，还可以从棋盘外面绕过去。
link-heartbeat = 怦然心动
link-heartbeat-teach = 三秒内再消一对就是连击；右键点击或长按一张牌，可以点亮所有相同的牌。
link-goldfish = 小金鱼
link-teatime = 趁热喝茶
link-teatime-teach = 在时间用完之前消完所有的牌，每次连击都能加时一秒。
link-think-twice = 三思而行
link-think-twice-teach = 交叉的两对牌会互相卡死，先用别处同样的牌把它们拆开。
link-red-lantern = 大红灯笼
link-the-classic = 经典连连看
chapter-walls-and-gates = 高墙深院
link-stepping-stones = 踏石过溪
link-stepping-stones-teach = 墙不会移动，连线也穿不过去，只能绕开。
link-courtyard = 四合院
link-courtyard-teach = 这一关边界封闭，连线不能绕到棋盘外面。
link-lucky-coin = 孔方兄
link-lucky-coin-teach = 这一关只有三次提示，留到紧要关头再用。
link-moon-bridge = 月亮桥
link-moon-bridge-teach = 无牌可消时可以洗牌，这一关只能洗两次。
link-pagoda = 宝塔
link-the-great-wall = 万里长城
link-walled-garden = 庭院深深
link-padlock = 开锁
link-forbidden-city = 紫禁城
chapter-the-four-winds = 四面来风
link-sandcastle = 沙堡
link-sandcastle-teach = 消掉一对，后面的牌就会顺着箭头补进空位。
link-icicles = 冰凌
link-icicles-teach = 牌顺着箭头移动，所以每根冰柱都从尖端变短。
link-fair-wind = 一帆风顺
link-fair-wind-teach = 每消一对，牌就顺着箭头移动，直到碰上别的牌或墙。
link-pennant = 令旗
link-pennant-teach = 牌顺着箭头移动，每一排各走各的，互不影响。
link-jellyfish = 水母
link-abacus = 算盘
link-landslide = 山崩
link-hourglass = 沙漏
link-woodpile = 柴垛
chapter-ebb-and-flow = 潮起潮落
link-curtain-call = 谢幕
link-curtain-call-teach = 每消一对，两半的牌就向两边分开，中间随之空出。
link-crocodile = 鳄鱼
link-crocodile-teach = 每消一对，鳄鱼的嘴就张开一些，中间越来越宽。
link-still-lake = 湖光山色
link-still-lake-teach = 两半的牌会向中线靠拢。
link-spinning-top = 陀螺
link-spinning-top-teach = 两半的牌向中间靠拢，中间的空位马上就会合上。
link-porcelain-vase = 青花瓷
link-river-gorge = 轻舟过峡
link-limestone-cave = 溶洞
link-bookends = 书挡
link-closing-gates = 城门将闭
chapter-the-night-sky = 星河灿烂
link-passing-clouds = 流云
link-passing-clouds-teach = 两半的牌像两股风里的云，顺着箭头相错而行。
link-shooting-star = 流星
link-shooting-star-teach = 每消一对，两半的牌就顺着箭头朝相反方向移动。
link-eclipse = 月食
link-eclipse-teach = 每消一对，牌就向四角散开。
link-pole-star = 北极星
link-pole-star-teach = 每消一对，牌就向中心聚拢。
link-fireworks = 烟花
link-milky-way = 银河
link-yin-and-yang = 太极
link-harvest-moon = 中秋月
link-black-hole = 黑洞
link-azure-dragon = 青龙
chapter-the-ice-harbour = 冰封港湾
link-boathouse = 雪中船屋
link-boathouse-teach = 冻住的牌不能选。在它旁边消一对，冰就化了。
link-snow-friend = 堆雪人
link-snow-friend-teach = 厚冰有两层，每在它旁边消一对，就化一层。
link-cargo-barge = 运货驳船
link-cargo-barge-teach = 木箱会挡住连线。每在它旁边消一对就敲一下，结实的要敲两三下。
link-penguin = 小企鹅
link-penguin-teach = 这一关不计时，但步数有限。化掉所有的冰就过关，别的牌不必消完。
link-dockside-crane = 码头吊车
link-dockside-crane-teach = 敲碎所有的木箱就过关，每剩一步加 100 分。
link-frozen-anchor = 冰封铁锚
link-lighthouse = 灯塔
link-icebreaker = 破冰船
link-warehouse = 货仓
link-winter-junk = 雪夜归帆
chapter-the-secret-garden = 秘密花园
link-brass-key = 黄铜钥匙
link-brass-key-teach = 只要棋盘上还有钥匙，锁住的牌就不能选。消掉钥匙，所有的锁都会打开。
link-paper-parasol = 油纸伞
link-paper-parasol-teach = 暗牌只在选中时露出图案。在它旁边消一对，它就翻开不再扣上。
link-peach-tree = 蟠桃树
link-peach-tree-teach = 收集目标上画的牌，一对算两张，别的牌不必消完。
link-water-wheel = 水车
link-water-wheel-teach = 每消一对，移动的方向就换一次。金色箭头指出下一次的方向。
link-winter-lotus = 冰莲
link-garden-gate = 月洞门
link-swallowtail = 凤蝶
link-hedge-maze = 树篱迷宫
link-birdcage = 画眉鸟笼
link-peacock = 孔雀开屏
chapter-spring-festival = 欢度春节
link-firecracker = 大爆竹
link-firecracker-teach = 每走一步，炸弹上的数字就减一。要在减到 0 之前消掉它，否则就输了。
link-skyrocket = 窜天猴
link-skyrocket-teach = 消掉火箭，看它再带走一对。
link-red-envelope = 大红包
link-red-envelope-teach = 在步数用完之前达到目标分数。连击和火箭都能让你更快得分。
link-dumpling-pot = 年夜饺子
link-cracker-string = 一挂鞭炮
link-sky-lanterns = 孔明灯
link-big-drum = 锣鼓喧天
link-spring-is-here = 春到了
link-lion-dance = 舞狮
link-new-year-s-eve = 除夕夜

## The bonus levels

link-footprints = 小脚印
link-lattice-window = 花窗
link-wild-geese = 雁阵
link-kissing-fish = 亲嘴鱼
link-ringed-planet = 土星环
link-snow-crab = 雪蟹
link-old-tortoise = 千年老龟
link-candied-haws = 冰糖葫芦
swap-fire-wheel = 风火轮
swap-snow-globe = 飘雪水晶球
swap-whale-spout = 鲸鱼喷泉
swap-hedgehog = 小刺猬
swap-twin-lanterns = 灯笼成双
swap-pot-of-pu-er = 一壶普洱
swap-wild-honey = 野蜂蜜
swap-golden-toad = 金蟾

## Rooms

rooms = 房间
rooms-motto = 联网和朋友或全班比赛。
race-in-a-room = 开房间联网比赛
room-join-title = 加入房间
room-join = 加入
room-code-empty = 输入房间号或链接
room-nearby = 本网络中的房间：
room-none-nearby = 本网络中开设的房间会列在这里。
room-not-nearby = 本网络中没有这个房间号。请核对，或输入房主看到的完整链接。
room-not-a-code = 这既不是房间号（六位字母和数字），也不是房间的链接。
room-host-title = 自己开房间
room-host = 开房间
room-host-about = 房间在这台电脑上运行，同一网络的人都能加入。要通过互联网玩，请填写服务器。
room-host-in-page = 如果本页面的服务器提供房间，房间就开在那里。否则请填写一个提供房间的服务器。
room-server-empty = 服务器地址（可不填）
room-not-a-server = 这不是服务器地址。地址的样子是 192.168.1.5:7878 或 rooms.example.org。
room-cannot-host = 这台电脑无法开房间：{ $cause }
room-no-answer = { $address } 没有服务器应答。请核对地址，并确认你和房主在同一网络。
room-not-found = 没有这个房间号。房间可能已经关闭。
room-seat-gone = 房间已关闭，或你的座位已不在。
room-too-many-guesses = 本网络输错房间号的次数太多。请过几秒再试。
room-server-full = 服务器已满。请稍后再试。
room-server-gone = 房间的服务器已停止。
room-other-version = 服务器运行的是另一个版本的对连。双方需要相同的版本。
room-senseless = 服务器发来了不合规则的内容，游戏已退出房间。
room-is-locked = 房主已锁定房间。
room-is-full = { $seats } 个座位已坐满。
room-nobody-plays = 还没有人参赛。请等人加入，或添加机器人。
room-under-way = 请等这一轮结束。
room-removed = 房主已把你移出房间。
room-replaced = 你的座位已转到另一个标签页。
room-refused = 服务器拒绝了：{ $cause }
room-leave-first = 请先离开房间。
room-connecting = 正在连接…
room-reconnecting = 连接已断开，正在重连…
room-server-silent = 服务器没有应答，可能已经停止。仍在重试…
room-now-alone = 你可以独自玩完这一局。
room-alone = 独自玩
room-named = 房间 { $code }
room-enlarge = 放大
room-other-address = 换个地址
room-no-network = 没有找到网络，只有这台电脑能加入。
room-no-web-game = 这个版本不带供手机使用的网页版，只有桌面版能加入。要加上它，请运行 scripts/package web，再重新开房间。
room-players = { $players } 名玩家
room-seat-host = 房主
room-seat-watching = 观战
room-seat-away = 掉线
room-seat-handicap = 晚 { $seconds } 秒
room-name-away = { $name }（掉线）
room-add-bot = 添加机器人
room-remove = 移出房间
room-team = 队伍
room-team-named = { $team } 队
room-handicap = 让子
room-handicap-value =
    { $seconds ->
        [0] 不让
       *[other] 晚 { $seconds } 秒，扣 { $percent }%
    }
room-handicap-about = 给较强的玩家设置：他会晚这么久开始，得分也按这个比例扣除。
room-late-start = 因为让子，你比别人晚 { $seconds } 秒开始。
room-choose-level = 选择关卡
room-shelf = 来源
room-campaign = 闯关
room-rounds = 轮数
room-goes-on = 每轮换下一关
room-teams = 分队
room-teams-value =
    { $teams ->
        [0] 各自为战
       *[other] { $teams } 队
    }
room-lock = 锁定房间
room-only-watch = 我只观战
room-about-match = 共 { $rounds } 轮，{ $teams }。
room-about-pressure = 大连击会暂时遮住对手的部分棋子。
room-start-when-ready = 你是房主。人到齐后就开始吧。
room-wait-for-host = 等待 { $name } 开始。
room-is-racing = 这一轮正在进行。
room-between-rounds = 下一轮将在 20 秒内开始。
room-to-round = 回到比赛
room-to-lobby = 大厅
room-next-round = 下一轮
room-round = 第 { $round } 轮，共 { $rounds } 轮
room-standings = 排名
room-gained = +{ $points }
room-replay = 回放
room-watch = 观战
room-no-pause = 别人还在继续，你的计时也不会停。
room-give-up = 认输
room-end-round = 结束这一轮
room-stuck = 无路可走了，马上洗牌…
room-play-on = { $name } 已完成。继续争取名次吧！
room-others-play-on = 你这一局结束了。其他人还在争名次。
room-finished = 你以第 { $place } 名完成！其他人还在继续。
room-host-level = 首先玩的是：{ $level }。
room-round-over = 这一轮结束了。
room-time-left = { $time } 后结束
room-says = { $name }：{ $words }
room-leave-title = 离开房间？
room-leave-closes = 房间在这台电脑上运行，你离开后所有人都会退出。
room-leave-seat = 你将放弃座位和积分。
room-leave = 离开
room-stay = 留下
greeting-hello = 你好！
greeting-good-luck = 加油！
greeting-well-played = 打得好！
greeting-oops = 哎呀！
greeting-again = 再来一局？

lessons = 词语连连看
lessons-about = 把词语和意思连起来
lessons-how = 打开课程的链接或 zip 文件，即可添加课程。也可以在“新建课程”里自己制作，或选用现成的词表。
lessons-none = 还没有课程。
lesson-new = 新建课程
lesson-new-about = 把单词表变成游戏
lesson-how = 每行写一对，例如“apple - 苹果”。也可以打开或拖入文件：Excel、CSV，或从 Quizlet、Anki 导出的文件。
lesson-shipped = 也可以直接用现成的词表：
lesson-list-empty = 输入或粘贴词表…
lesson-list-file = 文件：{ $file }
lesson-clear = 清空
lesson-has-heading = 第一行是表头
lesson-has-clock = 限时：每对 { $seconds } 秒
lesson-no-paths = 不需要连通路线
lesson-race = 开房间比赛
lesson-race-short = 比赛
lesson-not-pasted = 剪贴板里没有文字，或无法读取剪贴板。请重新复制，或点击输入框后在框里粘贴。
lesson-file-unreadable = 无法读取 { $file }：{ $cause }
lesson-read = 已按{ $form }读取：共 { $pairs } 对，分为 { $boards } 关。
lesson-not-read = 这份词表还不能使用。
lesson-form-spreadsheet = 电子表格
lesson-form-commas = 逗号分隔的表格
lesson-form-semicolons = 分号分隔的表格
lesson-form-tabs = 制表符分隔的表格
lesson-form-quizlet = “Quizlet 导出”格式
lesson-form-anki = “Anki 导出”格式
lesson-form-typed = 逐行输入的文字
lesson-pair = { $first } = { $second }
lesson-more-lines = ……还有 { $count } 条
lesson-left-out = 第 { $line } 行“{ $text }”未收入：{ $why }。
lesson-left-title = 这是标题
lesson-left-columns = 这是表头
lesson-left-section = 这是小标题
lesson-left-note = 这是备注
lesson-left-repeat = 与第 { $line } 行重复
lesson-left-spare = 这是多余的一列
lesson-problem-at = 第 { $line } 行“{ $text }”：{ $cause }
lesson-no-pairs = 词表里没有成对的内容。请每行写一个词和它的意思，例如“apple - 苹果”。
lesson-no-lesson = 这份词表无法生成课程：{ $cause }。请修改词表或标题。
lesson-too-many = 词表超过了 { $most } 对。请拆成几份。
lesson-too-large = 内容太大，不像是词表。请只把那两列词语复制到新文件里。
lesson-other-spreadsheet = 这个表格不是 .xlsx 文件，或者设有密码。请另存为不带密码的 .xlsx 或 CSV。
lesson-other-document = 这是 Word、PDF 之类的文档。请把词语复制后粘贴过来。
lesson-other-picture = 这是一张图片。请输入词语，每行一对。
lesson-other-file = 这既不是文本也不是表格。请把词表另存为 .xlsx 或 UTF-8 编码的 CSV。
lesson-damaged = 文件已损坏。请把词表重新保存为 .xlsx 或 UTF-8 编码的 CSV。
lesson-one-side = 只找到一对中的一半。请在对应的列里或“ - ”后面补上另一半，或删除这一行。
lesson-unclear-split = 看不出前一半到哪里结束。请每行只写一对，中间用一个“ - ”隔开。
lesson-unclear-number = 开头的数字可能是序号，也可能是小数的一部分。请在序号后加空格，或用制表符隔开两半。
lesson-extra-separator = 多了一个逗号或分号。请用英文双引号把含有它的那一半括起来。
lesson-unclosed-quote = 引号没有配对。请在这一格的末尾补上引号，或删掉它。
lesson-date-cell = 表格把这一格存成了日期或时间。请把这一列设为“文本”格式，再重新输入。
lesson-formula-error = 公式有错误，或没有保存结果。请修正公式或直接输入结果，再重新保存。
lesson-too-long = 内容太长，在牌面上看不清。请缩短，或在最长的单词里加上空格或连字符。
lesson-first-is-pair = 第 { $line } 行“{ $text }”按一对词语处理。
lesson-first-is-heading = 第 { $line } 行“{ $text }”按表头处理。
lesson-word-column = 词语所在列
lesson-answer-column = 答案所在列
lesson-column = { $number }：{ $top }
lesson-charset = 文件没有注明编码，已按 { $charset } 读取。如果出现乱码，请另存为 .xlsx 或 UTF-8 编码的 CSV。
lesson-unread-sheet = 没有读取工作表“{ $sheet }”。要用它，请把它移到最前面，或把其中的词语复制后粘贴过来。
lesson-rows-left-out = 有 { $count } 行未收入。
lesson-columns-left-out = 有 { $count } 列未收入。
share-lesson = 分享这套课程
share-about-lesson = 对方打开后，就能得到整套课程。
share-as-zip = 保存为 zip 文件
share-zip-saved = 把这个文件发给对方，在游戏里打开即可安装课程：{ $file }
share-has-pictures = 链接装不下图片。图片只能放在关卡包的 zip 文件里发送。
share-broken-level = 这套课程有一关无法读取，所以不能生成链接。地图上会显示错在哪里。

## Editing lessons, and a pack's pictures and translations

tab-pairs = 词对
field-paths = 需要连线
rating-lesson-caveat = 这里只评估棋盘本身，并不知道玩家对这些词有多熟悉。
pairs-about = 有了词对，关卡就是一课：每张牌要连它的答案，而不是相同的牌。
pairs-add = 添加一对
pairs-paste = 粘贴词表
pairs-number = 第 { $number } 对
pairs-swap = 两面互换
pairs-remove = 删除第 { $number } 对
pairs-picture = 图片
pairs-change = 更换
pairs-no-first = 词语…
pairs-no-second = 答案…
pairs-added = 已添加 { $count } 对。
pairs-left-out =
    { $more ->
        [0] 已跳过第 { $line } 行“{ $text }”。
       *[other] 已跳过第 { $line } 行“{ $text }”和另外 { $more } 处。
    }
pairs-too-many = 一个关卡最多 { $most } 对，这样会有 { $count } 对。更长的词表可以用“新建课程”做成关卡包。
pairs-list-refused = 没有添加词对：{ $cause }
picture-for-pair = 第 { $number } 对的图片
picture-how = 选择一张 PNG 或 JPEG 图片，或把它拖进窗口。图片会复制到关卡所在的文件夹。
picture-choose = 选择文件…
picture-beside = 也可以选用文件夹里已有的图片：
picture-missing = 找不到“{ $file }”。请把它拖进窗口，或另选一张图片。
picture-unfit = 无法显示“{ $file }”：{ $cause }
picture-no-pairs = 只有连连看关卡的词对才能使用图片。
pack-pictures = 图片
pack-pictures-about = 添加 PNG 或 JPEG 图片，或把它们拖进窗口。每张边长不超过 { $pixels } 像素，大小不超过 { $size } MiB。牌面按文件名的顺序使用这些图片。
pack-no-pictures = 这个关卡包还没有图片。
pack-picture-kind = 第 { $kind } 种牌
pack-picture-sheet = 一张图，含 { $count } 种牌面
pack-picture-face = 用于课程，可以替换，不能移除
pack-picture-unfit = 无法显示：{ $cause }
pack-picture-replace = 替换…
pack-picture-replacing = 接下来选择或拖入的图片将替换“{ $file }”。
pack-picture-added = “{ $file }”将加入关卡包的图片。
pack-translations = 翻译
pack-translations-about = 使用这种语言的玩家会看到这里的译文，而不是关卡包原来的标题、关卡名和教学提示。
pack-translations-into = 译成
pack-translations-page = 页码
pack-no-translation = 未翻译
pack-lesson-caveat = 课程的数据只评估棋盘本身，并不知道玩家对这些词有多熟悉。

missed-title = 需要再练
missed-picture = 图片
missed-pair = { $first } — { $second }
list-page = 页码
missed-are-back = 这一局里有 { $pairs } 对是你之前没答对的。
room-no-pictures = 图片传不到其他玩家那里，所以带图片的课程不能在房间里玩。请选一个只有文字的。
room-missed = 错题
room-missed-none = 没有人答错。
room-missed-by = { $players } 人中有 { $count } 人答错：{ $names }
room-missed-more = 另有 { $pairs } 对，见保存的文件。
room-missed-save = 保存为 Excel 表格（CSV）
room-missed-saved = 错题已保存为 { $file }
room-missed-not-saved = 未能保存错题：{ $cause }
room-missed-first = 题目
room-missed-second = 答案
room-missed-count = 答错人数
room-missed-who = 答错的人
