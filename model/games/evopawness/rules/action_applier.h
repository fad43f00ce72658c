#pragma once

#include "model/games/evopawness/rules/perk_effects.h"

#include <algorithm>
#include <utility>

namespace tf::evopawness {

/// Where chance comes from and events go. A real game has dice and a log; search has neither.
template <class W>
concept World = requires(W world, const Event &event, int turn, int half, Square square) {
    { world.runeSquare(turn, half) } -> std::same_as<Square>;
    { world.runeBonus(turn, square) } -> std::same_as<Bonus>;
    world.tell(event);
};

/// The world as a search sees it: random runes that have not appeared never do.
struct SearchWorld
{
    Bonus guess = Bonus::Hp; ///< What a rune of unknown bonus is taken to give.

    static Square runeSquare(int, int) { return Square::None; }
    Bonus runeBonus(int, Square) const { return guess; }
    static void tell(const Event &) {}
};

/// Carries out a legal action. Play and search share it, so they cannot disagree on the rules.
template <World W>
class ActionApplier
{
public:
    ActionApplier(Board &board, const Rules &rules, W &world)
        : m_board(board), m_rules(rules), m_world(world)
    {}

    void apply(Action action)
    {
        m_board.quiet = action.type == Action::Type::Attack ? 0 : m_board.quiet + 1;
        switch (action.type) {
        case Action::Type::Pass:
            m_world.tell({Event::Type::Passed});
            break;
        case Action::Type::Activate:
            activate(m_board.indexAt(action.from));
            break;
        case Action::Type::Move:
            move(m_board.indexAt(action.from), action.to);
            break;
        case Action::Type::Attack:
            attack(m_board.indexAt(action.from), m_board.indexAt(action.to));
            break;
        case Action::Type::Evolve:
            evolve(m_board.indexAt(action.from), action.into);
            break;
        }
        beginTurn();
    }

private:
    void activate(int index)
    {
        Piece piece = m_board.pieces[index];
        piece.isActive = true;
        m_board.mana[piece.seat] -= m_rules.costToActivate(piece.seat);
        change({.type = Event::Type::Activated, .piece = index, .after = piece});
    }

    void move(int index, Square to)
    {
        Piece piece = m_board.pieces[index];
        m_board.occupied.toggle(piece.square);
        m_board.occupied.toggle(to);
        const Square from = std::exchange(piece.square, to);
        change({.type = Event::Type::Moved, .piece = index, .after = piece});
        collectRuneAt(to);
        if (m_board.hasPerks())
            perks().afterMove(index, from);
    }

    void attack(int striker, int index)
    {
        const Piece attacker = m_board.pieces[striker];
        const Piece struck = m_board.pieces[index];
        const int blow = m_board.blowOf(attacker, struck);
        Piece victim = struck;
        victim.figures.hp -= std::min<int>(victim.figures.hp, blow);
        if (victim.figures.hp == 0) {
            m_board.occupied.toggle(victim.square);
            victim.square = Square::None;
        }
        change({.type = Event::Type::Hit,
                .piece = index,
                .after = victim,
                .attacker = attacker,
                .extraDamage = blow - attacker.figures.atk});
        if (m_board.hasPerks())
            perks().afterBlow(striker, index, struck);
    }

    void evolve(int index, Kind into)
    {
        const Piece piece = evolved(m_board.pieces[index], into, m_rules);
        m_board.mana[piece.seat] -= m_rules.costToBecome(into, piece.seat);
        change({.type = Event::Type::Evolved, .piece = index, .after = piece});
    }

    void collectRuneAt(Square square)
    {
        auto *rune = std::ranges::find(m_board.runes, square, &Rune::square);
        if (rune == m_board.runes.end())
            return;
        const Bonus bonus =
            rune->bonus == Bonus::Unknown ? m_world.runeBonus(m_board.turn, square) : rune->bonus;
        *rune = {};
        const int index = m_board.indexAt(square);
        change({.type = Event::Type::Collected,
                .piece = index,
                .after = withRune(m_board.pieces[index], bonus, m_rules),
                .bonus = bonus});
        if (m_board.hasPerks())
            perks().afterRune(index, bonus);
    }

    void beginTurn()
    {
        ++m_board.turn;
        if (m_board.hasPerks())
            perks().atTurnStart();
        if (!m_rules.isSupplied(m_board.turn))
            return;
        auto &mana = m_board.mana[m_board.toMove()];
        mana = std::uint8_t(std::min(mana + m_rules.manaGainOf(m_board.toMove()), m_rules.manaMax));
        if (m_rules.runes == RuneMode::Off || m_board.turn % m_rules.runePeriod != 0)
            return;
        m_board.runes = {};
        m_world.tell({Event::Type::Wave});
        if (m_rules.runes == RuneMode::Fixed)
            placeFixedRunes();
        else
            placeRandomRunes();
    }

    void placeFixedRunes()
    {
        for (std::size_t slot = 0; slot < fixedRunes.size(); ++slot) {
            if (!m_board.occupied.contains(fixedRunes[slot].square))
                m_board.runes[slot] = fixedRunes[slot];
        }
    }

    void placeRandomRunes()
    {
        for (const int half : {0, 1}) {
            const Square square = m_world.runeSquare(m_board.turn, half);
            m_board.runes[half].square = square;
            if (m_board.occupied.contains(square))
                collectRuneAt(square);
        }
    }

    PerkEffects perks()
    {
        return {m_board, m_rules, [this](const Event &event) { m_world.tell(event); }};
    }

    void change(Event event)
    {
        event.before = std::exchange(m_board.pieces[event.piece], event.after);
        m_world.tell(event);
    }

    Board &m_board;
    const Rules &m_rules;
    W &m_world;
};

/// The board after a legal action, as far as it can be known beforehand.
inline Board boardAfter(Board board, const Rules &rules, Action action, SearchWorld world = {})
{
    ActionApplier(board, rules, world).apply(action);
    return board;
}

} // namespace tf::evopawness
