#include "core/game/Words.h"

#include "core/game/Engine.h"

namespace meikyu {
namespace {

using namespace engine;

// clang-format off
constexpr EngineWord words[] = {
    {WordHintMove, "keys-move", "8 2 STEP   4 6 TURN   5 OPEN   C CLIMB   M MAP   B BAG   P PASSWORD", "8 2 ススム  4 6 ムキ  5 アケル  C ハシゴ  M チズ  B モチモノ  P パスワード"},
    {WordHintText, "keys-text", "RETURN", "RETURN"},
    {WordHintAsk, "keys-ask", "CHOOSE BY NUMBER", "スウジデ エランデ クダサイ"},
    {WordHintFight, "keys-fight", "1 ATTACK     2 ITEM     3 RUN", "1 タタカウ     2 ドウグ     3 ニゲル"},
    {WordHintWon, "keys-won", "RETURN: BACK TO THE TITLE", "RETURN: タイトルヘ モドル"},
    {WordHintFallen, "keys-fallen", "RETURN: TRY AGAIN FROM THE LAST LADDER OR PASSWORD", "RETURN: サイゴノ ハシゴカ パスワードカラ ヤリナオス"},
    {WordHintBag, "keys-bag", "1-9 USE     SPACE MORE     RETURN CLOSE", "1-9 ツカウ     SPACE ツギ     RETURN トジル"},
    {WordHintMap, "keys-map", "RED: YOU    GREEN: DOWN    CYAN: UP    YELLOW: CHEST    RETURN CLOSE", "アカ: ゲンザイチ   ミドリ: クダリ   ミズイロ: ノボリ   キイロ: タカラ   RETURN トジル"},
    {WordHintPasswordShown, "keys-password-shown", "RETURN CLOSE", "RETURN トジル"},
    {WordHintPasswordAsked, "keys-password-asked", "TYPE THE PASSWORD     DEL RUB OUT     RETURN GO     ESC BACK", "パスワードヲ イレテ クダサイ   DEL ケス   RETURN ケッテイ   ESC モドル"},
    {WordHintTitle, "keys-title", "RETURN: NEW GAME       P: GO ON WITH A PASSWORD", "RETURN: ハジメカラ       P: パスワードデ ツヅキカラ"},
    {WordCompass, "compass", "NESW", "NESW"},
    {WordLevel, "level", " LEVEL", " レベル"},
    {WordGold, "gold", "  GOLD", "ゴールド"},
    {WordNext, "next", "  NEXT", " ツギマデ"},
    {WordBlocked, "blocked", "OUCH!", "イテッ!"},
    {WordDoorShut, "door-shut", "THE DOOR IS CLOSED. 5 OPENS IT.", "トビラガ シマッテイル。5デ アケル。"},
    {WordNothingHere, "nothing-here", "NO LATCH OR LADDER HERE. 8 WALKS ON.", "ココニハ ナニモ ナイ。8デ ススム。"},
    {WordNoWayOut, "no-way-out", "YOU CANNOT LEAVE YET.", "マダ カエルワケニハ イカナイ。"},
    {WordDark, "dark", "IT IS PITCH DARK", "マックラダ"},
    {WordWarped, "warped", "THE WORLD SPINS...", "ケシキガ ユガンダ..."},
    {WordGot, "got", "YOU GET: {name}", "{name}ヲ テニイレタ!"},
    {WordGotSeveral, "got-several", "YOU GET: {name} x{number}", "{name}ヲ {number}コ テニイレタ!"},
    {WordBagFull, "bag-full", "NO ROOM FOR MORE: {name}", "{name}ハ モウ モテナイ。"},
    {WordGotGold, "got-gold", "YOU GET {number} GOLD.", "{number}ゴールドヲ テニイレタ。"},
    {WordLostGold, "lost-gold", "YOU LOSE {number} GOLD.", "{number}ゴールドヲ ウシナッタ。"},
    {WordAllHurt, "all-hurt", "EVERYONE TAKES {number} DAMAGE.", "ゼンインニ {number}ノ ダメージ!"},
    {WordAllHealed, "all-healed", "YOUR WOUNDS HEAL.", "キズガ イエタ。"},
    {WordBagEmpty, "bag-empty", "THE BAG IS EMPTY.", "ナニモ モッテイナイ。"},
    {WordNoUse, "no-use", "{name}: IT WORKS BY ITSELF.", "{name}ハ モッテイルダケデ イイ。"},
    {WordAppears, "appears", "{name} APPEARS!", "{name}ガ アラワレタ!"},
    {WordHits, "hits", "{name} HITS FOR {number}.", "{name}ノ コウゲキ! {number}ノ ダメージ。"},
    {WordMisses, "misses", "{name} MISSES.", "{name}ノ コウゲキハ ハズレタ。"},
    {WordTakes, "takes", "{name} TAKES {number} DAMAGE.", "{name}ハ {number}ノ ダメージヲ ウケタ!"},
    {WordDodges, "dodges", "{name} DODGES.", "{name}ハ ミヲ カワシタ。"},
    {WordFalls, "falls", "{name} FALLS!", "{name}ハ タオレタ!"},
    {WordDefeated, "defeated", "{name} IS DEFEATED!", "{name}ヲ タオシタ!"},
    {WordExperience, "experience", "YOU GAIN {number} EXPERIENCE.", "{number}ノ ケイケンチヲ エタ。"},
    {WordLevelUp, "level-up", "YOU REACH LEVEL {number}!", "レベル{number}ニ アガッタ!"},
    {WordFled, "fled", "YOU GET AWAY.", "ウマク ニゲキッタ。"},
    {WordCannotFlee, "cannot-flee", "THE WAY IS CUT OFF!", "ニゲラレナイ!"},
    {WordNoTime, "no-time", "THERE IS NO TIME FOR THAT!", "ソンナ ヒマハ ナイ!"},
    {WordAllFallen, "all-fallen", "THE PARTY HAS FALLEN.", "ゼンメツ シテシマッタ..."},
    {WordTheEnd, "the-end", "THE END", "オワリ"},
    {WordPassword, "password", "WRITE THIS DOWN TO GO ON ANOTHER DAY.", "カキウツシテ オケバ ツヅキカラ アソベマス。"},
    {WordWrongPassword, "wrong-password", "THAT IS NOT RIGHT. CHECK EACH LETTER.", "パスワードガ チガイマス。"},
};
// clang-format on
static_assert(std::size(words) == WordCount);

} // namespace

std::span<const EngineWord> engineWords()
{
    return words;
}

QString nameOf(const Hero& hero, const Story& story)
{
    return hero.name.isEmpty() ? story.inItsLanguage("HERO", "ユウシャ") : hero.name;
}

} // namespace meikyu
