#include "model/games/evopawness/coach/reasons.h"

#include "model/base/text.h"
#include "model/games/evopawness/coach/chances.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

QString moveOf(Action action, const Board &board, const Board &after)
{
    const Piece &piece = *board.pieceAt(action.from);
    if (const auto rune = board.runeAt(action.to))
        return rune == Bonus::Unknown ? Tr::tr("takes the rune")
                                      : Tr::tr("takes the %1 rune").arg(bonusName(*rune));
    if (board.killerOf(piece) && !after.killerOf(*after.pieceAt(action.to)))
        return Tr::tr("saves the %1").arg(kindName(piece.kind));
    const Square king = board.king(1 - piece.seat).square;
    const auto distance = [king](Square square) {
        return std::abs(fileOf(square) - fileOf(king)) + std::abs(rankOf(square) - rankOf(king));
    };
    return (distance(action.to) < distance(action.from) ? Tr::tr("advances the %1")
                                                        : Tr::tr("regroups the %1"))
        .arg(kindName(piece.kind));
}

QString deedOf(Action action, const Board &board, const Board &after)
{
    switch (action.type) {
    case Action::Type::Pass:
        return Tr::tr("nothing else is legal");
    case Action::Type::Activate:
        return Tr::tr("brings the soldier on %1 into play").arg(squareName(action.from));
    case Action::Type::Evolve:
        return Tr::tr("makes a %1 with %2 ATK")
            .arg(kindName(action.into))
            .arg(after.pieceAt(action.from)->figures.atk);
    case Action::Type::Move:
        return moveOf(action, board, after);
    case Action::Type::Attack:
        break;
    }
    const QString victim = kindName(board.pieceAt(action.to)->kind);
    const Piece &struck = after.pieces[board.indexAt(action.to)];
    return struck.isAlive() ? Tr::tr("leaves the %1 with %2 HP").arg(victim).arg(struck.figures.hp)
                            : Tr::tr("kills the %1").arg(victim);
}

/// The strongest enemy that the piece comes to reach.
QString threatOf(Action action, const Board &board, const Board &after)
{
    if (action.type == Action::Type::Pass || action.type == Action::Type::Attack)
        return {};
    const Piece &piece = after.pieces[board.indexAt(action.from)];
    const Piece *target = nullptr;
    for (const Piece &enemy : after.army(1 - piece.seat)) {
        if (enemy.isAlive() && reachOf(piece).contains(enemy.square)
            && (!target || enemy.kind > target->kind))
            target = &enemy;
    }
    return target ? Tr::tr("threatens the %1 on %2")
                        .arg(kindName(target->kind), squareName(target->square))
                  : QString();
}

/// The threat, where it would cost much more than the action leaves it.
QString threatAnswered(const Analysis &analysis, const Analysis &threat, const Board &board,
                       const Rules &rules)
{
    constexpr double grave = 0.2;
    if (isDecided(analysis.score))
        return {};
    const Board passed = boardAfter(board, rules, Action());
    const bool isGrave =
        chanceOf(analysis.score, board, rules) + chanceOf(threat.score, passed, rules) - 1 >= grave;
    const Action blow = threat.best;
    if (blow.type == Action::Type::Attack) {
        if (!isGrave && boardAfter(board, rules, analysis.best).legalActions(rules).contains(blow))
            return {};
        return Tr::tr("answers the threat of the %1 on %2 to the %3")
            .arg(kindName(passed.pieceAt(blow.from)->kind), squareName(blow.from),
                 kindName(passed.pieceAt(blow.to)->kind));
    }
    return isGrave && threat.score >= decidedScore
               ? Tr::tr("answers the threat of %1").arg(actionText(blow))
               : QString();
}

QString outlookOf(Score score, const Board &board, const Rules &rules)
{
    if (!isDecided(score))
        return Tr::tr("%1 to win").arg(percentText(chanceOf(score, board, rules)));
    const int plies = winScore - std::abs(score);
    if (plies == 1)
        return Tr::tr("wins at once");
    const QString end = score > 0 ? Tr::tr("wins in %n turn(s)", nullptr, (plies + 1) / 2)
                                  : Tr::tr("holds out for %n more turn(s)", nullptr, plies / 2);
    const bool meetsRunes =
        rules.runes == RuneMode::Random && board.turn % rules.runePeriod + plies > rules.runePeriod;
    return meetsRunes ? Tr::tr("%1, runes permitting").arg(end) : end;
}

} // namespace

QList<Mark> marksOfAction(Action action)
{
    if (action.type == Action::Type::Pass)
        return {};
    if (action.to != Square::None)
        return {{.place = int(action.to), .from = int(action.from)}};
    return {{.place = int(action.from),
             .label = action.type == Action::Type::Activate ? Tr::tr("Activate")
                                                            : capitalized(kindName(action.into))}};
}

QStringList textOf(const std::vector<Action> &line)
{
    QStringList actions;
    for (const Action action : line)
        actions << actionText(action);
    return actions;
}

Hint hintFrom(const Analysis &analysis, const std::optional<Analysis> &threat, const Board &board,
              const Rules &rules)
{
    const Board after = boardAfter(board, rules, analysis.best);
    QStringList parts{deedOf(analysis.best, board, after),
                      threat ? threatAnswered(analysis, *threat, board, rules) : QString(),
                      threatOf(analysis.best, board, after),
                      outlookOf(analysis.score, board, rules)};
    parts.removeAll(QString());
    const QStringList line = textOf(analysis.line);
    QString reason = parts.join("; ");
    if (analysis.score >= decidedScore && line.size() > 1)
        reason += ": " + line.join(u' ');
    return {actionText(analysis.best), reason, marksOfAction(analysis.best), line};
}

} // namespace tf::evopawness
