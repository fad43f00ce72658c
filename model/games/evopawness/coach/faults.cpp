#include "model/games/evopawness/coach/faults.h"

#include "model/base/text.h"
#include "model/games/evopawness/coach/material.h"
#include "model/games/evopawness/coach/playout.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

using Step = Playout::Step;

/// An action that was played and a better one, each with what would follow.
struct Fault
{
    const Board &board;
    const Rules &rules;
    Playout played;
    Playout better;
    int seat = board.toMove();
    int rival = 1 - seat;

    /// The piece that takes a step, as it stands on the board that the player is looking at.
    QString actorOf(const Step &step) const { return named(board.pieces[step.actor]); }

    static QString named(const Piece &piece)
    {
        return Tr::tr("%1's %2 on %3")
            .arg(sideName(piece.seat), kindName(piece.kind), squareName(piece.square));
    }
};

/// The way that a piece takes up to this step, and the step itself.
QList<Mark> arrowsTo(const Step &end, const Playout &line, Mark::Kind kind, const QString &label)
{
    QList<Mark> marks;
    for (const Step &step : std::span(line.steps()).first(std::size_t(end.ply))) {
        if (step.actor == end.actor && step.action.type == Action::Type::Move)
            marks << Mark{kind, int(step.action.to), int(step.action.from)};
    }
    if (end.action.to == Square::None)
        return marks << Mark{kind, int(end.action.from), std::nullopt, label};
    return marks << Mark{kind, int(end.action.to), int(end.action.from), label};
}

QList<Mark> allowed(const Step &step, const Fault &fault, const QString &label)
{
    return arrowsTo(step, fault.played, Mark::Kind::Danger, label);
}

QList<Mark> missed(const Step &step, const Fault &fault, const QString &label)
{
    return arrowsTo(step, fault.better, Mark::Kind::Advice, label);
}

QString blowLabel(const Step &blow)
{
    return blow.kills() ? Tr::tr("Kills") : signedText(-blow.damage(), 0);
}

/// How a piece comes to strike, such as "become a knight, go to d7 and ". Empty if it is ready.
QString approachOf(const Step &blow, const Board &board)
{
    const Piece &now = board.pieces[blow.actor];
    const Piece &then = blow.piece();
    const QString kind = kindName(then.kind);
    const QString square = squareName(then.square);
    if (now.kind == then.kind)
        return now.square == then.square ? QString() : Tr::tr("go to %1 and ").arg(square);
    return now.square == then.square ? Tr::tr("become a %1 and ").arg(kind)
                                     : Tr::tr("become a %1, go to %2 and ").arg(kind, square);
}

std::optional<Reason> missedLastBlow(const Fault &fault)
{
    const Step &blow = fault.better.first();
    if (!blow.after.hasLost(fault.rival))
        return std::nullopt;
    return Reason{blow.hitsKing() ? "lastBlow" : "lastPiece",
                  (blow.hitsKing() ? Tr::tr("%1 could have killed the king, and won at once.")
                                   : Tr::tr("%1 could have killed the last piece beside the king, "
                                            "and won at once."))
                      .arg(fault.actorOf(blow)),
                  missed(blow, fault, blowLabel(blow))};
}

std::optional<Reason> killedAtOnce(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step *blow = fault.played.reply();
    const Step *otherwise = fault.better.reply();
    if (!blow || !blow->killsPiece()
        || (own.kills() && worthOf(own.target()) >= worthOf(blow->target()))
        || (otherwise && otherwise->kills() && otherwise->victim == blow->victim))
        return std::nullopt;
    const QList<Mark> marks = allowed(*blow, fault, blowLabel(*blow));
    if (blow->victim == own.actor && own.action.type == Action::Type::Move)
        return Reason{
            "guarded",
            Tr::tr("The square %1 is guarded: %2 kills the %3 there with one blow.")
                .arg(squareName(own.action.to), fault.actorOf(*blow), kindName(own.piece().kind)),
            marks};
    return Reason{"hanging",
                  Tr::tr("It leaves %1 hanging: %2 kills it with one blow.")
                      .arg(Fault::named(blow->target()), fault.actorOf(*blow)),
                  marks};
}

std::optional<Reason> forked(const Fault &fault)
{
    const Step *fork = fault.played.reply();
    if (!fork || fork->isBlow() || fork->actor < 0)
        return std::nullopt;
    const Piece &piece = fork->after.pieces[fork->actor];
    QList<Mark> marks = allowed(*fork, fault, Tr::tr("Fork"));
    QStringList targets;
    for (const Piece &target : fork->after.army(fault.seat)) {
        const bool matters =
            target.kind != Kind::Soldier || fork->after.blowsToKill(piece, target) == 1;
        if (target.isAlive() && matters && reachOf(piece).contains(target.square)) {
            targets << Tr::tr("the %1 on %2").arg(kindName(target.kind), squareName(target.square));
            marks << Mark{Mark::Kind::Danger, int(target.square), int(piece.square)};
        }
    }
    const bool pays = fault.played.find(fault.rival, [&](const Step &step) {
        return step.ply == 3 && step.actor == fork->actor && step.isBlow();
    });
    if (targets.size() < 2 || !pays)
        return std::nullopt;
    return Reason{"fork",
                  Tr::tr("It allows a fork: a %1 on %2 attacks both %3 and %4.")
                      .arg(kindName(piece.kind), squareName(piece.square), targets[0], targets[1]),
                  marks};
}

/// What the loser of a race still lacks when it ends.
QString shortfallOf(int seat, const Playout &line)
{
    const Step *blow = line.find(seat, &Step::hitsKing);
    if (!blow)
        return Tr::tr("%1 does not get one blow in.").arg(sideName(seat));
    return Tr::tr("%1 is %n blow(s) short.", nullptr,
                  line.last().after.blowsToKill(blow->piece(), line.last().after.king(1 - seat)))
        .arg(sideName(seat));
}

std::optional<Reason> lostRace(const Fault &fault)
{
    const Step &end = fault.played.last();
    if (!end.after.hasLost(fault.seat))
        return std::nullopt;
    if (!end.hitsKing())
        return Reason{"lastPiece",
                      Tr::tr("%1 now hunts down the last pieces, and a king alone has lost.")
                          .arg(sideName(fault.rival)),
                      allowed(end, fault, blowLabel(end))};
    const int blows = fault.played.count(fault.rival, &Step::hitsKing);
    return Reason{
        "race",
        Tr::tr("It loses the race to the king: %1 can %2kill the king, with %n blow(s) in all.",
               nullptr, blows)
                .arg(fault.actorOf(end), approachOf(end, fault.board))
            + u' ' + shortfallOf(fault.seat, fault.played),
        allowed(end, fault, Tr::tr("%n blow(s)", nullptr, blows))};
}

std::optional<Reason> missedRace(const Fault &fault)
{
    const Step &end = fault.better.last();
    if (!end.after.hasLost(fault.rival) || fault.played.last().after.hasLost(fault.rival))
        return std::nullopt;
    if (!end.hitsKing())
        return Reason{"lastPiece",
                      Tr::tr("%1 could have won by hunting down the last pieces beside the king.")
                          .arg(sideName(fault.seat)),
                      missed(end, fault, blowLabel(end))};
    const int blows = fault.better.count(fault.seat, &Step::hitsKing);
    return Reason{
        "race",
        Tr::tr("The race to the king was there to be won: %1 could %2kill the king, with %n "
               "blow(s) in all.",
               nullptr, blows)
                .arg(fault.actorOf(end), approachOf(end, fault.board))
            + u' ' + shortfallOf(fault.rival, fault.better),
        missed(end, fault, Tr::tr("%n blow(s)", nullptr, blows))};
}

std::optional<Reason> missedKill(const Fault &fault)
{
    const Step &blow = fault.better.first();
    const bool comesAnyway = fault.played.find(
        fault.seat, [&](const Step &step) { return step.kills() && step.victim == blow.victim; });
    if (!blow.killsPiece() || comesAnyway)
        return std::nullopt;
    return Reason{"freePiece",
                  Tr::tr("%1 could have killed %2 with one blow.")
                      .arg(fault.actorOf(blow), Fault::named(blow.target())),
                  missed(blow, fault, blowLabel(blow))};
}

std::optional<Reason> struckOnArrival(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step *blow = fault.played.reply();
    if (own.action.type != Action::Type::Move || !blow || blow->victim != own.actor || blow->kills()
        || blow->blowsToKill() > 2)
        return std::nullopt;
    return Reason{"guarded",
                  Tr::tr("The square %1 is guarded: %2 strikes first, and takes %3 of the %4's HP.")
                      .arg(squareName(own.action.to), fault.actorOf(*blow),
                           QString::number(blow->damage()), kindName(own.piece().kind)),
                  allowed(*blow, fault, blowLabel(*blow))};
}

QString tollOf(const Step &blow)
{
    return Tr::tr("The king dies of %n such blow(s).", nullptr, blow.blowsToKill());
}

std::optional<Reason> raided(const Fault &fault)
{
    if (fault.played.damageBy(fault.rival, &Step::hitsKing)
        <= fault.better.damageBy(fault.rival, &Step::hitsKing))
        return std::nullopt;
    const Step &blow = *fault.played.find(fault.rival, &Step::hitsKing);
    return Reason{
        "raid",
        Tr::tr("It lets %1 %2strike the king within %n turn(s).", nullptr, (blow.ply + 1) / 2)
                .arg(fault.actorOf(blow), approachOf(blow, fault.board))
            + u' ' + tollOf(blow),
        allowed(blow, fault, blowLabel(blow))};
}

/// The first kill of a seat's in one line, of a piece that lives through the other.
const Step *killOnlyIn(const Playout &line, const Playout &other, int seat)
{
    if (line.gainOf(seat) <= other.gainOf(seat))
        return nullptr;
    return line.find(seat, [&](const Step &step) {
        return step.killsPiece() && other.last().after.pieces[step.victim].isAlive();
    });
}

std::optional<Reason> lostPiece(const Fault &fault)
{
    const Step *blow = killOnlyIn(fault.played, fault.better, fault.rival);
    if (!blow)
        return std::nullopt;
    const bool isAFight = fault.played.count(fault.rival, [&](const Step &step) {
        return step.victim == blow->victim;
    }) > 1;
    return Reason{
        isAFight ? "fight" : "hanging",
        Tr::tr("It loses %1: %2 can %3kill it within %n turn(s).", nullptr, (blow->ply + 1) / 2)
            .arg(Fault::named(fault.board.pieces[blow->victim]), fault.actorOf(*blow),
                 approachOf(*blow, fault.board)),
        allowed(*blow, fault, blowLabel(*blow))};
}

std::optional<Reason> missedPiece(const Fault &fault)
{
    const Step *blow = killOnlyIn(fault.better, fault.played, fault.seat);
    if (!blow)
        return std::nullopt;
    return Reason{"freePiece",
                  Tr::tr("It misses a chance: within %n turn(s), %1 could %2kill %3.", nullptr,
                         blow->ply / 2 + 1)
                      .arg(fault.actorOf(*blow), approachOf(*blow, fault.board),
                           Fault::named(fault.board.pieces[blow->victim])),
                  missed(*blow, fault, blowLabel(*blow))};
}

std::optional<Reason> missedRaid(const Fault &fault)
{
    if (fault.better.damageBy(fault.seat, &Step::hitsKing)
        <= fault.played.damageBy(fault.seat, &Step::hitsKing))
        return std::nullopt;
    const Step &blow = *fault.better.find(fault.seat, &Step::hitsKing);
    return Reason{"outpost",
                  Tr::tr("It is too slow: within %n turn(s), %1 could %2strike the king.", nullptr,
                         blow.ply / 2 + 1)
                          .arg(fault.actorOf(blow), approachOf(blow, fault.board))
                      + u' ' + tollOf(blow),
                  missed(blow, fault, blowLabel(blow))};
}

/// A rune that is on the board now, and that a seat takes in one line but not in the other.
const Step *runeOnlyIn(const Playout &line, const Playout &other, int seat, int plies)
{
    return line.find(seat, [&](const Step &step) {
        return step.ply < plies && step.takesRune() && line.first().before.runeAt(step.action.to)
               && !other.find(
                   seat,
                   [&](const Step &again) {
                       return again.takesRune() && again.action.to == step.action.to;
                   });
    });
}

std::optional<Reason> concededRune(const Fault &fault, int plies)
{
    if (const Step *own = runeOnlyIn(fault.better, fault.played, fault.seat, plies))
        return Reason{"rune",
                      Tr::tr("It gives up the rune on %1, which would have made %2 stronger.")
                          .arg(squareName(own->action.to), fault.actorOf(*own)),
                      missed(*own, fault, Tr::tr("Rune"))};
    if (const Step *rivals = runeOnlyIn(fault.played, fault.better, fault.rival, plies))
        return Reason{"rune",
                      Tr::tr("It concedes the rune on %1, which makes %2 stronger.")
                          .arg(squareName(rivals->action.to), fault.actorOf(*rivals)),
                      allowed(*rivals, fault, Tr::tr("Rune"))};
    return std::nullopt;
}

std::optional<Reason> concededRuneAtOnce(const Fault &fault)
{
    return concededRune(fault, 2);
}

std::optional<Reason> concededRuneSoon(const Fault &fault)
{
    return concededRune(fault, 6);
}

std::optional<Reason> wastedMana(const Fault &fault)
{
    const int mana = fault.board.mana[fault.seat];
    const Step &spending = fault.better.first();
    if (fault.rules.manaGainOf(fault.seat) == 0 || !fault.rules.isSupplied(fault.board.turn + 2)
        || mana < fault.rules.manaMax || fault.played.first().after.mana[fault.seat] < mana
        || spending.after.mana[fault.seat] == mana)
        return std::nullopt;
    return Reason{"mana",
                  Tr::tr("%1's mana is full at %2, so each turn that spends none wastes %3.")
                      .arg(sideName(fault.seat))
                      .arg(mana)
                      .arg(fault.rules.manaGainOf(fault.seat)),
                  missed(spending, fault, {})};
}

std::optional<Reason> misspentMana(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step &instead = fault.better.first();
    if (own.action.type != Action::Type::Activate || instead.action.type == Action::Type::Activate)
        return std::nullopt;
    // The piece that would have evolved, or else the soldier that is on its way to.
    const Step *evolution = fault.better.find(fault.seat, &Step::evolves);
    const Step &waiting = evolution ? *evolution : instead;
    const int cost = fault.rules.costToBecome(waiting.action.into, fault.seat);
    const int left = own.after.mana[fault.seat];
    if ((!evolution && instead.piece().kind != Kind::Soldier)
        || left + waiting.ply / 2 * fault.rules.manaGainOf(fault.seat) >= cost)
        return std::nullopt;
    Reason reason{
        "mana",
        Tr::tr("Waking this soldier leaves %1 mana, so %2 must wait longer for the %3 mana "
               "that it takes to evolve.")
            .arg(QString::number(left), fault.actorOf(waiting), QString::number(cost)),
        missed(waiting, fault, evolution ? Tr::tr("Evolve") : QString())};
    // A wait seems harmless, so it says what comes of it.
    for (const auto detect : {lostRace, raided, lostPiece}) {
        if (const auto result = detect(fault))
            return Reason{reason.idea, reason.text + u' ' + result->text, result->marks};
    }
    return reason;
}

std::optional<Reason> wrongEvolution(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step &instead = fault.better.first();
    if (own.evolves() && instead.actor == own.actor && instead.action.type == Action::Type::Move)
        return Reason{"evolve",
                      Tr::tr("It evolves too soon: %1 is better placed on %2, and can choose "
                             "what to become there.")
                          .arg(fault.actorOf(own), squareName(instead.action.to)),
                      missed(instead, fault, {})};
    if (!instead.evolves())
        return std::nullopt;
    const Piece &grown = instead.after.pieces[instead.actor];
    const QString text =
        own.evolves()
            ? Tr::tr("The mana was better spent on making %1 a %2, with %3 HP and %4 ATK.")
            : Tr::tr("It puts off evolving: %1 could be a %2, with %3 HP and %4 ATK.");
    return Reason{"evolve",
                  text.arg(fault.actorOf(instead), kindName(grown.kind))
                      .arg(grown.figures.hp)
                      .arg(grown.figures.atk),
                  missed(instead, fault, capitalized(kindName(grown.kind)))};
}

std::optional<Reason> leftAsleep(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step &waking = fault.better.first();
    if (waking.action.type != Action::Type::Activate)
        return std::nullopt;
    const auto offCentre = [](const Step &step) {
        return std::abs(fileOf(step.action.from) - boardSize / 2);
    };
    QString text = Tr::tr("There was mana to wake %1. Asleep, it can neither strike nor evolve.");
    if (own.action.type == Action::Type::Activate)
        text = offCentre(waking) < offCentre(own)
                   ? Tr::tr("It wakes the wrong soldier: %1 is nearer the middle, where a "
                            "piece can reach the most squares.")
                   : Tr::tr("It wakes the wrong soldier. Only one acts in a turn, and the coach's "
                            "plan starts with %1.");
    return Reason{"wake", text.arg(fault.actorOf(waking)), missed(waking, fault, {})};
}

std::optional<Reason> badTrade(const Fault &fault)
{
    const Step &own = fault.played.first();
    const Step *blow = fault.played.reply();
    if (!own.killsPiece() || !blow || !blow->killsPiece()
        || !fault.better.last().after.pieces[blow->victim].isAlive())
        return std::nullopt;
    return Reason{
        "hanging",
        Tr::tr("It is a bad trade: it wins the %1, but %2 then kills %3.")
            .arg(kindName(own.target().kind), fault.actorOf(*blow), Fault::named(blow->target())),
        allowed(*blow, fault, blowLabel(*blow))};
}

std::optional<Reason> worseOfTheBlows(const Fault &fault)
{
    const auto edgeOf = [](int seat, const Playout &line, const Playout &other) {
        return line.damageBy(seat, &Step::isBlow) - other.damageBy(seat, &Step::isBlow);
    };
    const int taken = edgeOf(fault.rival, fault.played, fault.better);
    const int forgone = edgeOf(fault.seat, fault.better, fault.played);
    if (taken + forgone <= 0)
        return std::nullopt;
    const bool isHit = taken >= forgone;
    const Step &blow = isHit ? *fault.played.find(fault.rival, &Step::isBlow)
                             : *fault.better.find(fault.seat, &Step::isBlow);
    return Reason{
        "fight",
        (isHit ? Tr::tr("It lets %1 %2strike %3.")
               : Tr::tr("It gives up the attack: %1 could %2strike %3."))
            .arg(fault.actorOf(blow), approachOf(blow, fault.board), Fault::named(blow.target())),
        (isHit ? allowed : missed)(blow, fault, blowLabel(blow))};
}

std::optional<Reason> lostTime(const Fault &fault)
{
    const Step &instead = fault.better.first();
    if (instead.action.type != Action::Type::Move || instead.actor == fault.played.first().actor)
        return std::nullopt;
    const int rank = rankOf(fault.board.king(fault.rival).square);
    if (std::abs(rankOf(instead.action.to) - rank) >= std::abs(rankOf(instead.action.from) - rank))
        return std::nullopt;
    return Reason{"outpost",
                  Tr::tr("It spends a turn on the wrong piece: %1 is the one to bring forward.")
                      .arg(fault.actorOf(instead)),
                  missed(instead, fault, {})};
}

} // namespace

Reason reasonForFault(const std::vector<Action> &played, const std::vector<Action> &better,
                      const Board &board, const Rules &rules)
{
    const Fault fault{board, rules, {played, board, rules}, {better, board, rules}};
    // What happens soonest, and can be seen on the board, comes first.
    for (const auto detect :
         {missedLastBlow,   killedAtOnce,   missedKill,      forked,          misspentMana,
          lostRace,         missedRace,     struckOnArrival, raided,          concededRuneAtOnce,
          lostPiece,        missedRaid,     missedPiece,     badTrade,        wastedMana,
          concededRuneSoon, wrongEvolution, leftAsleep,      worseOfTheBlows, lostTime}) {
        if (const auto reason = detect(fault))
            return *reason;
    }
    return {};
}

Reason reasonForSlip(Action action, bool isLost, const Board &board, const Rules &rules)
{
    const Piece piece = *pieceDroppedBy(action, board, rules);
    const Piece killer = *boardAfter(board, rules, action).killerOf(piece);
    const QString text = isLost
                             ? Tr::tr("Already lost, and this drops the %1: %2 can kill it on %3.")
                             : Tr::tr("Still won, but this drops the %1: %2 can kill it on %3.");
    return {piece.square == action.to ? "guarded" : "hanging",
            text.arg(kindName(piece.kind), Fault::named(killer), squareName(piece.square)),
            {{Mark::Kind::Danger, int(piece.square), int(killer.square), Tr::tr("Kills")}}};
}

} // namespace tf::evopawness
