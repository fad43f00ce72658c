#include "model/games/evopawness/rules/perk_effects.h"

#include <algorithm>
#include <utility>

namespace tf::evopawness {
namespace {

constexpr int manaToOvercharge = 6;
constexpr int costOfOvercharge = 3;

bool isNextTo(const Piece &piece, Square square)
{
    return piece.isAlive() && distanceBetween(piece.square, square) == 1;
}

bool hasFriendNextTo(const Board &board, const Piece &piece)
{
    return std::ranges::any_of(board.army(piece.seat),
                               [&](const Piece &other) { return isNextTo(other, piece.square); });
}

bool canReach(const Piece &piece, const Piece &other)
{
    return piece.isAlive() && piece.isActive && other.isAlive()
           && reachOf(piece).contains(other.square);
}

auto countLiving(const Board &board, int seat)
{
    return std::ranges::count_if(board.army(seat), &Piece::isAlive);
}

bool overcharges(const Board &board, int seat)
{
    return board.perks[seat].has(Perk::Overcharge) && board.mana[seat] >= manaToOvercharge;
}

int addedToBlow(const Board &board, const Piece &striker, const Piece &victim)
{
    const Perks perks = board.perks[striker.seat];
    const auto reachesVictim = [&](const Piece &piece) { return canReach(piece, victim); };
    int added = overcharges(board, striker.seat) ? 2 : 0;
    if (perks.has(Perk::Pack) && std::ranges::count_if(board.army(striker.seat), reachesVictim) > 1)
        added += 3;
    if (perks.has(Perk::Longshot) && striker.kind != Kind::Knight)
        added += distanceBetween(striker.square, victim.square) - 1;
    if (perks.has(Perk::Regicide) && victim.kind == Kind::King)
        added += 2;
    if (perks.has(Perk::Pikes) && striker.kind == Kind::Soldier)
        added += 4;
    if (perks.has(Perk::Underdog)
        && countLiving(board, striker.seat) < countLiving(board, victim.seat))
        added += 2;
    return added;
}

int softened(int blow, const Board &board, const Piece &victim)
{
    const Perks perks = board.perks[victim.seat];
    if (victim.kind == Kind::King)
        return perks.has(Perk::Bodyguard) && hasFriendNextTo(board, victim) ? (blow + 1) / 2 : blow;
    if (perks.has(Perk::Armour))
        blow -= 1;
    if (perks.has(Perk::Phalanx) && hasFriendNextTo(board, victim))
        blow -= 2;
    return std::max(1, blow);
}

} // namespace

int blowWithPerks(const Board &board, const Piece &striker, const Piece &victim)
{
    const Perks perks = board.perks[striker.seat];
    const int blow =
        softened(striker.figures.atk + addedToBlow(board, striker, victim), board, victim);
    const bool finishes = (perks.has(Perk::Executioner) && victim.figures.hp - blow <= 2)
                          || (perks.has(Perk::NightRaid) && !victim.isActive);
    return finishes ? std::max<int>(blow, victim.figures.hp) : blow;
}

void PerkEffects::afterMove(int mover, Square from)
{
    const Piece piece = m_board.pieces[mover];
    const Perks perks = m_board.perks[piece.seat];
    if (perks.has(Perk::Trample) && piece.kind == Kind::Knight)
        harmAround(Perk::Trample, piece.square, 1 - piece.seat, 2);
    const auto isAcross = [&](Square square) {
        return piece.seat == white ? rankOf(square) >= boardSize / 2
                                   : rankOf(square) <= boardSize / 2;
    };
    if (perks.has(Perk::Veteran) && piece.kind == Kind::Soldier && isAcross(piece.square)
        && !isAcross(from))
        strengthen(Perk::Veteran, mover, {.hp = 2, .atk = 1});
}

void PerkEffects::afterBlow(int striker, int victim, const Piece &struck)
{
    const int seat = 1 - struck.seat;
    const Perks perks = m_board.perks[seat];
    if (overcharges(m_board, seat))
        m_board.mana[seat] -= costOfOvercharge;
    if (perks.has(Perk::Siphon)) {
        const int stolen = std::min<int>(2, m_board.mana[struck.seat]);
        m_board.mana[struck.seat] -= stolen;
        m_board.mana[seat] = std::uint8_t(std::min(m_board.mana[seat] + stolen, m_rules.manaMax));
    }
    if (perks.has(Perk::Leech))
        heal(Perk::Leech, striker, 2);
    if (m_board.perks[struck.seat].has(Perk::Thorns))
        harm(Perk::Thorns, striker, 1);
    if (perks.has(Perk::Cleave))
        harmAround(Perk::Cleave, struck.square, struck.seat, 3);

    Piece survivor = m_board.pieces[victim];
    if (!survivor.isAlive()) {
        if (!m_board.hasLost(struck.seat))
            afterKill(striker, struck);
        return;
    }
    if (perks.has(Perk::Wither) && survivor.figures.atk > 1) {
        --survivor.figures.atk;
        change(Perk::Wither, victim, survivor);
    }
    if (perks.has(Perk::Shove) && survivor.kind != Kind::King)
        shove(victim, m_board.pieces[striker].square);
}

void PerkEffects::afterRune(int collector, Bonus bonus)
{
    const Piece taker = m_board.pieces[collector];
    const Perks perks = m_board.perks[taker.seat];
    if (perks.has(Perk::Greed))
        change(Perk::Greed, collector, withRune(taker, bonus, m_rules));
    if (!perks.has(Perk::Kinship))
        return;
    for (const Piece &kin : m_board.army(taker.seat)) {
        if (kin.isAlive() && kin.kind == taker.kind && kin.square != taker.square)
            change(Perk::Kinship, placeOf(kin), withRune(kin, bonus, m_rules));
    }
}

void PerkEffects::atTurnStart()
{
    const int seat = m_board.toMove();
    if (m_board.hasLost(seat))
        return;
    const Perks perks = m_board.perks[seat];
    const auto army = m_board.army(seat);
    const auto isOrQueen = [](const Piece &piece, Kind kind) {
        return piece.isAlive() && (piece.kind == kind || piece.kind == Kind::Queen);
    };
    if (perks.has(Perk::Bombard)) {
        const Piece &king = m_board.king(1 - seat);
        harm(Perk::Bombard, placeOf(king), int(std::ranges::count_if(army, [&](const Piece &gun) {
                 return isOrQueen(gun, Kind::Rook) && fileOf(gun.square) == fileOf(king.square);
             })));
    }
    if (!perks.has(Perk::Blessing))
        return;
    for (const Piece &piece : army) {
        if (std::ranges::any_of(army, [&](const Piece &healer) {
                return isOrQueen(healer, Kind::Bishop) && canReach(healer, piece);
            }))
            heal(Perk::Blessing, placeOf(piece), 1);
    }
}

void PerkEffects::afterKill(int killer, const Piece &dead)
{
    const int seat = 1 - dead.seat;
    const Perks perks = m_board.perks[seat];
    if (perks.has(Perk::Trophy) && dead.kind != Kind::Soldier)
        strengthen(Perk::Trophy, killer, {.atk = 1});
    if (perks.has(Perk::Dread))
        harm(Perk::Dread, placeOf(m_board.king(dead.seat)), 4);
    if (m_board.perks[dead.seat].has(Perk::Legacy))
        bequeath(dead);
    // The raised are inactive, so a chain of kills and raisings ends.
    if (perks.has(Perk::Necromancy) && dead.isActive)
        raiseSoldier(seat, dead.square);
}

void PerkEffects::shove(int victim, Square from)
{
    Piece piece = m_board.pieces[victim];
    const int file = fileOf(piece.square) + std::clamp(fileOf(piece.square) - fileOf(from), -1, 1);
    const int rank = rankOf(piece.square) + std::clamp(rankOf(piece.square) - rankOf(from), -1, 1);
    if (!isOnBoard(file, rank))
        return;
    piece.square = squareAt(file, rank);
    if (!m_board.occupied.contains(piece.square) && !m_board.runeAt(piece.square))
        change(Perk::Shove, victim, piece);
}

void PerkEffects::raiseSoldier(int seat, Square square)
{
    const auto others = m_board.army(seat).subspan<1>();
    const auto vacant = std::ranges::find(others, false, &Piece::isAlive);
    if (vacant == others.end())
        return;
    Piece soldier = usualPiece(seat, Kind::Soldier, m_rules);
    soldier.square = square;
    change(Perk::Necromancy, placeOf(*vacant), soldier);
}

void PerkEffects::bequeath(const Piece &dead)
{
    const auto heir =
        std::ranges::min_element(m_board.army(dead.seat).subspan<1>(), {}, [&](const Piece &piece) {
            return piece.isAlive() ? distanceBetween(piece.square, dead.square) : boardSize;
        });
    strengthen(Perk::Legacy, placeOf(*heir), {.hp = 2, .atk = 1});
}

void PerkEffects::harmAround(Perk perk, Square square, int seat, int hp)
{
    for (const Piece &piece : m_board.army(seat)) {
        if (isNextTo(piece, square))
            harm(perk, placeOf(piece), hp);
    }
}

void PerkEffects::harm(Perk perk, int index, int hp)
{
    Piece piece = m_board.pieces[index];
    piece.figures.hp = std::uint8_t(std::max(1, piece.figures.hp - hp));
    change(perk, index, piece);
}

void PerkEffects::heal(Perk perk, int index, int hp)
{
    Piece piece = m_board.pieces[index];
    piece.figures.hp += std::clamp(piece.healsTo - piece.figures.hp, 0, hp);
    change(perk, index, piece);
}

void PerkEffects::strengthen(Perk perk, int index, Figures gain)
{
    change(perk, index, strengthened(m_board.pieces[index], gain, m_rules));
}

void PerkEffects::change(Perk perk, int index, const Piece &after)
{
    const Piece before = std::exchange(m_board.pieces[index], after);
    if (before == after)
        return;
    for (const Square square : {before.square, after.square}) {
        if (square != Square::None)
            m_board.occupied.toggle(square);
    }
    m_tell({.type = Event::Type::Affected,
            .piece = index,
            .before = before,
            .after = after,
            .perk = perk});
}

} // namespace tf::evopawness
