#include "model/games/evopawness/rules/state.h"

#include "model/base/text.h"
#include "model/core/seat.h"
#include "model/games/evopawness/rules/action_applier.h"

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

} // namespace

State State::initial(const RuleSet &set, Seed seed)
{
    const Rules rules = Rules::from(set);
    return {rules, Board::initial(rules, seed), Dice(seed)};
}

std::vector<Event> State::apply(Action action)
{
    RealWorld world{dice};
    ActionApplier(board, rules, world).apply(action);
    board.arrangeRunes(rules.runes);
    return std::move(world.events);
}

std::optional<Outcome> State::outcome() const
{
    for (const int seat : {black, white}) {
        if (resigned == seat)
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
            : Tr::tr("The turn limit, %1, was reached.").arg(rules.turnLimit),
        Ending::Limit};
}

} // namespace tf::evopawness
