#include "model/games/evopawness/gauntlet/battle.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/codec.h"

#include <QJsonArray>

namespace tf::evopawness {
namespace {

constexpr std::array fateIds{"won", "beaten", "nightfall", "resigned"};
constexpr auto vacancy = "x";

using Files = std::array<int, Army::mostTroops>;

void drawUp(const Army &army, int kingsFile, const Files &files, Board &board)
{
    const int seat = army.king.seat;
    auto *next = board.pieces.begin() + (seat == black ? 0 : piecesPerSeat);
    std::fill_n(next, piecesPerSeat, fallenSoldier(seat, gauntletRules()));
    const auto place = [&](Piece piece, int file, int ranksFromEdge) {
        piece.square =
            squareAt(file, seat == white ? ranksFromEdge : boardSize - 1 - ranksFromEdge);
        board.occupied.toggle(piece.square);
        *next++ = piece;
    };
    place(army.king, kingsFile, 0);
    for (int troop = 0; troop < army.troops.size(); ++troop)
        place(army.troops[troop], files.at(troop), 1 + army.ranksAhead);
    board.mana[seat] =
        std::uint8_t(std::min(gauntletRules().manaStart + army.extraMana, gauntletRules().manaMax));
}

/// Within three files of the king, so that it is never left quite alone.
Files filesAround(int kingsFile, Random &random)
{
    QList<int> near;
    for (int file = std::max(0, kingsFile - 3); file <= kingsFile + 3 && file < boardSize; ++file)
        near << file;
    random.shuffle(near);
    Files files{};
    std::copy_n(near.begin(), files.size(), files.begin());
    return files;
}

} // namespace

Battle Battle::between(const Army &own, const Rival &rival, int number, Seed seed)
{
    const RuleSet rules = gauntletRuleSet().with(
        {{"perksBlack", QJsonArray::fromStringList(own.perks.ids())},
         {"perksWhite", QJsonArray::fromStringList(rival.army.perks.ids())}});
    Board board{.perks = {own.perks, rival.army.perks}};
    Random random = Dice(seed).roll("formation");
    const int kingsFile = random.between(2, boardSize - 3);
    drawUp(own, boardSize / 2, {3, 5, 1, 7, 4}, board);
    drawUp(rival.army, kingsFile, filesAround(kingsFile, random), board);
    return {number, rival, seed, rules, board};
}

Mission Battle::mission(const Game &game, const QString &id) const
{
    return {
        .id = id,
        .game = &game,
        .title =
            Tr::tr("Gauntlet %1 of %2: %3").arg(number + 1).arg(battlesInARun).arg(rival.warband),
        .briefing = number + 1 < battlesInARun
                        ? Tr::tr("Win, and whoever survives marches on, healed.")
                        : Tr::tr("The last battle. Win, and the run is yours."),
        .rules = rules,
        .seed = seed,
        .start = {{"toMove", black}, {"view", encodeView({Rules::from(rules), board})}},
        .seat = black,
        .rival = rival.level,
        .isFinal = true};
}

BattleResult BattleResult::of(const Board &last, const Outcome &outcome)
{
    const int moves = last.turn / 2;
    if (!outcome.winner())
        return {Fate::Nightfall, moves};
    if (outcome.winner() != black)
        return {last.hasLost(black) ? Fate::Beaten : Fate::Resigned, moves};
    BattleResult result{Fate::Won, moves};
    for (const Piece &piece : last.army(black))
        result.survivors << (piece.isAlive() ? parsePieceCode(pieceCode(piece)) : std::nullopt);
    return result;
}

std::optional<BattleResult> BattleResult::parse(const QString &text)
{
    const QStringList parts = text.split(u'_');
    const auto *fate =
        std::ranges::find_if(fateIds, [&](const char *id) { return parts.first() == id; });
    if (fate == fateIds.end())
        return std::nullopt;
    BattleResult result{Fate(fate - fateIds.begin()), parts.value(1).toUShort()};
    int troops = 0;
    for (int place = 0; result.fate == Fate::Won && place < piecesPerSeat; ++place) {
        const auto piece = parsePieceCode(parts.value(2 + place));
        if ((piece && piece->kind == Kind::King) != (place == 0))
            return std::nullopt;
        troops += int(piece && place > 0);
        result.survivors << piece;
    }
    const bool isWhole = result.text() == text && (result.fate != Fate::Won || troops > 0);
    return isWhole ? std::optional(result) : std::nullopt;
}

QString BattleResult::text() const
{
    QStringList parts{fateIds.at(std::size_t(fate)), QString::number(moves)};
    for (const auto &piece : survivors)
        parts << (piece ? pieceCode(*piece) : vacancy);
    return parts.join(u'_');
}

} // namespace tf::evopawness
