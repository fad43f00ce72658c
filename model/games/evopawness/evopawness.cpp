#include "model/games/evopawness/evopawness.h"

#include "model/core/seat.h"
#include "model/core/text.h"
#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/coach/coach.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/referee.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/wording.h"

#include <QJsonArray>

namespace tf::evopawness {
namespace {

/// Saves replay through these rolls, so their keys and order are part of the save format.
struct RealWorld
{
    Dice dice;
    std::vector<Event> events;

    Square runeSquare(int turn, int half) const
    {
        const int firstSquare = int(squareAt(0, half == 0 ? 1 : 5));
        return Square(firstSquare + dice.roll("rune square", turn, half).below(3 * boardSize));
    }
    Bonus runeBonus(int turn, Square square) const
    {
        return Bonus(dice.roll("rune bonus", turn, int(square)).below(3));
    }
    void tell(const Event &event) { events.push_back(event); }
};

QJsonObject pieceJson(const Piece &piece)
{
    constexpr std::array kindIds{"soldier", "knight", "rook", "bishop", "queen", "king"};
    return {{"square", squareName(piece.square)},
            {"seat", piece.seat},
            {"kind", kindIds.at(std::size_t(piece.kind))},
            {"hp", piece.figures.hp},
            {"atk", piece.figures.atk},
            {"step", piece.figures.step},
            {"active", piece.isActive},
            {"healsTo", piece.healsTo}};
}

QJsonObject runeJson(const Rune &rune)
{
    const std::array<QJsonValue, 4> bonusIds{"hp", "atk", "step", QJsonValue::Null};
    return {{"square", squareName(rune.square)}, {"bonus", bonusIds.at(std::size_t(rune.bonus))}};
}

} // namespace

GameInfo EvoPawness::info()
{
    return {
        .id = "evopawness",
        .title = Tr::tr("EvoPawness"),
        .tagline = Tr::tr("A chess-like duel. Spend mana, evolve your soldiers, gather runes "
                          "and bring down the king."),
        .credit = Tr::tr("\"EvoPawness (Temporary Name)\" was invented by Haryo Akbarianto "
                         "Wibowo."),
        .sampleActions = "a8+, a8-a7, a7=N",
        .openingActions = 6,
        .schema = Rules::schema(),
        .seatNames = [](const RuleSet &) { return QStringList{sideName(black), sideName(white)}; },
        .hasSecrets = [](const RuleSet &) { return false; },
        .coach = createCoach()};
}

State EvoPawness::initialState(const RuleSet &set, Seed seed)
{
    const Rules rules = Rules::from(set);
    return {{rules, Board::initial(rules)}, Dice(seed)};
}

std::optional<std::vector<Action>> EvoPawness::actions(const View &view)
{
    const ActionList legal = view.board.legalActions(view.rules);
    return std::vector(legal.begin(), legal.end());
}

std::optional<Action> EvoPawness::forcedAction(const State &state)
{
    const Action pass;
    return checkAction(state.table.board, state.table.rules, pass) ? std::optional(pass)
                                                                   : std::nullopt;
}

std::vector<Event> EvoPawness::apply(State &state, Action action)
{
    RealWorld world{state.dice};
    Referee(state.table.board, state.table.rules, world).apply(action);
    return std::move(world.events);
}

std::vector<Event> EvoPawness::resign(State &state, int seat)
{
    state.resigned = seat;
    return {};
}

std::optional<Outcome> EvoPawness::outcome(const State &state)
{
    const auto &[rules, board] = state.table;
    for (const int seat : {black, white}) {
        if (state.resigned == seat)
            return Outcome{{1 - seat}, Tr::tr("%1 resigned.").arg(seatToken(seat))};
        if (!board.king(seat).isAlive())
            return Outcome{{1 - seat}, Tr::tr("%1's king has fallen.").arg(seatToken(seat))};
        if (board.hasLost(seat))
            return Outcome{{1 - seat}, Tr::tr("%1 has only the king left.").arg(seatToken(seat))};
    }
    if (!board.isDrawn(rules))
        return std::nullopt;
    return Outcome{
        {black, white},
        board.quiet >= rules.quietLimit
            ? Tr::tr("The limit on turns without an attack, %1, was reached.").arg(rules.quietLimit)
            : Tr::tr("The turn limit, %1, was reached.").arg(rules.turnLimit)};
}

Expected<Action> EvoPawness::parse(const State &state, const QString &text)
{
    auto action = parseAction(text);
    if (!action)
        return action;
    if (const Status legal = checkAction(state.table.board, state.table.rules, *action); !legal)
        return legal.error();
    return action;
}

QString EvoPawness::notation(Action action)
{
    return actionText(action);
}

QString EvoPawness::describe(const Event &event)
{
    return eventText(event);
}

QJsonObject EvoPawness::toJson(const View &view)
{
    const Board &board = view.board;
    QJsonArray pieces;
    for (const Piece &piece : board.pieces) {
        if (piece.isAlive())
            pieces << pieceJson(piece);
    }
    QJsonArray runes;
    for (const Rune &rune : board.runes) {
        if (rune.square != Square::None)
            runes << runeJson(rune);
    }
    return {{"turn", board.turn},
            {"quiet", board.quiet},
            {"mana", QJsonArray{board.mana[black], board.mana[white]}},
            {"pieces", pieces},
            {"runes", runes}};
}

Action EvoPawness::randomAction(const View &view, Random &random)
{
    return random.pick(view.board.legalActions(view.rules));
}

Decision<Action> EvoPawness::think(const View &view, const Thinking &thinking)
{
    return decide(view.board, view.rules, thinking);
}

} // namespace tf::evopawness
