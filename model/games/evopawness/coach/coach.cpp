#include "model/games/evopawness/coach/coach.h"

#include "model/core/game_adapter.h"
#include "model/core/text.h"
#include "model/games/evopawness/coach/reasons.h"
#include "model/games/evopawness/coach/tutorial.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

const View &tableOf(const SeatView &view)
{
    return ViewOf<EvoPawness>::unwrap(view);
}

double chanceOf(Score score)
{
    return (1 + Evaluation::utility(score)) / 2;
}

double blacksChance(const Board &board, Score score)
{
    return chanceOf(board.toMove() == black ? score : -score);
}

Analysis analyseTable(const View &view, const Thinking &thinking)
{
    return Engine(view.rules).analyse(view.board, view.board.legalActions(view.rules), thinking);
}

double blacksChanceAtAGlance(const View &view, qint64 nodes = 3000)
{
    if (view.board.isOver(view.rules))
        return 0.5 + (int(view.board.hasLost(white)) - int(view.board.hasLost(black))) / 2.0;
    return blacksChance(view.board, analyseTable(view, {.nodes = nodes}).score);
}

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

Hint hintFrom(const Analysis &analysis, const View &view)
{
    return {actionText(analysis.best), reasonFor(analysis, view.board, view.rules),
            marksOfAction(analysis.best)};
}

QList<Mark> threatsOn(const Board &board)
{
    QList<Mark> marks;
    for (const Piece &piece : board.pieces) {
        int blow = 0;
        for (const Piece &enemy : board.army(1 - piece.seat)) {
            if (piece.isAlive() && enemy.isAlive() && enemy.isActive
                && reachOf(enemy).contains(piece.square))
                blow = std::max<int>(blow, enemy.figures.atk);
        }
        if (blow > 0)
            marks << Mark{.kind = Mark::Kind::Danger,
                          .place = int(piece.square),
                          .label =
                              blow >= piece.figures.hp ? Tr::tr("Can die") : signedText(-blow, 0)};
    }
    return marks;
}

class DuelCoach : public Coach
{
public:
    Tutorial tutorial() const override { return createTutorial(); }

    Hint hint(const SeatView &view, const Thinking &thinking) const override
    {
        return hintFrom(analyseTable(tableOf(view), thinking), tableOf(view));
    }

    Judgement judge(const SeatView &view, const QString &text,
                    const Thinking &thinking) const override
    {
        const View &table = tableOf(view);
        const Action played = *parseAction(text.toLower());
        Thinking half = thinking;
        half.time /= 2;
        const Analysis best = analyseTable(table, half);
        const Analysis own =
            best.best == played
                ? best
                : Engine(table.rules).analyse(table.board, {played}, half, best.depth);
        if (own.score >= best.score)
            return {hintFrom(own, table)};
        // A win left on the board is a blunder even where another still follows.
        const double loss = std::max(chanceOf(best.score) - chanceOf(own.score),
                                     best.score == winScore - 1 ? blunderLoss : 0);
        return {hintFrom(best, table), loss, gradeOf(loss)};
    }

    QList<Mark> marksOf(const SeatView &, const QString &action) const override
    {
        return marksOfAction(*parseAction(action.toLower()));
    }

    Survey survey(const SeatView &view, const Thinking &thinking) const override
    {
        const View &table = tableOf(view);
        if (table.board.isOver(table.rules))
            return {};
        const Analysis analysis = analyseTable(table, thinking);
        QStringList line;
        for (const Action action : analysis.line)
            line << actionText(action);
        return {threatsOn(table.board), Tr::tr("Best line: %1").arg(line.join("  ")),
                blacksChance(table.board, analysis.score), true};
    }

    QList<Gauge> gauges(const SeatView &view) const override
    {
        const double chance = blacksChanceAtAGlance(tableOf(view), 25'000);
        return {{Tr::tr("Winning chances"), {chance, 1 - chance}}};
    }

    /// Compares the runes that came with those that other dice would have brought.
    QList<double> luck(const SeatView &before, const QString &text,
                       const SeatView &after) const override
    {
        const View &table = tableOf(before);
        const Action action = *parseAction(text.toLower());
        const bool takesARune = action.type == Action::Type::Move && table.board.runeAt(action.to);
        const bool bringsAWave = tableOf(after).board.turn % table.rules.runePeriod == 0;
        if (table.rules.runes != RuneMode::Random || !(takesARune || bringsAWave))
            return {};
        constexpr int trials = 24;
        double gain = blacksChanceAtAGlance(tableOf(after));
        for (int trial = 0; trial < trials; ++trial) {
            State other{table.rules, table.board,
                        Dice(Random(trial).branch(table.board.turn).next())};
            EvoPawness::apply(other, action);
            gain -= blacksChanceAtAGlance(other.view()) / trials;
        }
        return {gain, -gain};
    }

    QString luckText(double luck) const override
    {
        return Tr::tr("%1% in winning chances, from runes").arg(signedText(100 * luck, 0));
    }
};

} // namespace

std::shared_ptr<const Coach> createCoach()
{
    return std::make_shared<DuelCoach>();
}

} // namespace tf::evopawness
