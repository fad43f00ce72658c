#include "controllers/coach/review.h"

#include "controllers/arena/parallel.h"
#include "controllers/coach/gauge_reader.h"
#include "model/base/text.h"

#include <QThread>

#include <algorithm>
#include <map>
#include <mutex>

namespace tf {
namespace {

using Finish = std::function<void()>;

/// Begins each piece of work on any of the threads, and finishes them one at a time, in order.
void finishInOrder(int count, int threads, const std::stop_token &stop,
                   const std::function<Finish(int)> &begin)
{
    std::mutex mutex;
    std::map<int, Finish> waiting;
    int next = 0;
    std::exception_ptr failure;
    forEachInParallel(count, threads, [&](int number) {
        try {
            Finish finish = begin(number);
            const std::scoped_lock lock(mutex);
            waiting[number] = std::move(finish);
            for (; waiting.contains(next) && !stop.stop_requested(); ++next)
                waiting.extract(next).mapped()();
            return !failure && !stop.stop_requested();
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
            return false;
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

/// A forfeit is stored as the resignation that it forces.
QString shownAction(const Match::Entry &entry)
{
    return entry.forfeit.isEmpty() ? entry.played.action : QString("forfeit");
}

/// To stop playing is a choice, and no error of play.
Judgement ofResigning(const Match::Entry &entry, double chance)
{
    const QString reason = Tr::tr("the chance of winning was about %1").arg(percentText(chance));
    return {{shownAction(entry), reason}, 0, Grade::Good};
}

/// One review of one match, which it only reads, so that any thread may.
class MatchReview
{
public:
    MatchReview(const Match &match, const ReviewPlan &plan, ReviewReport report)
        : m_match(match), m_plan(plan), m_report(std::move(report)), m_limits(plan.limits)
    {
        m_limits.threads = 1;
    }

    void goForwards() const;
    void goBackwards(const Reviewer &reviewer) const;

private:
    const Coach &coach() const { return *m_match.game().coach; }
    const Match::Entry &entryAt(int cursor) const { return m_match.entries()[cursor]; }
    bool grades(int cursor) const;
    /// Of the action that ends this one's turn, where a turn is many orders and this one is whole.
    std::optional<int> endOfTurnAt(int cursor) const;
    bool beginsTurn(int cursor) const;
    Judgement judgeAlone(int cursor) const;
    ReviewedAction describe(int cursor, const std::optional<Judgement> &judgement) const;
    ReviewedAction describeBetween(int cursor, const Judgement &judgement,
                                   const QList<double> &later) const;

    const Match &m_match; ///< At the end of what is reviewed.
    const ReviewPlan &m_plan;
    ReviewReport m_report;
    Thinking m_limits;
};

void MatchReview::goForwards() const
{
    Match played = m_match.copy();
    played.seek(0);
    GaugeReader gauges(played, m_plan.viewer);
    int step = 0;
    const auto finish = [&](int cursor, ReviewedAction reviewed) {
        const auto before = played.view(m_plan.viewer);
        played.seek(cursor + 1);
        if (!entryAt(cursor).isNoticedBy(m_plan.viewer))
            return;
        if (!entryAt(cursor).isResignation && !reviewed.action.isEmpty())
            reviewed.luck = coach().luck(*before, reviewed.action, *played.view(m_plan.viewer));
        reviewed.gauges = gauges.readAfterAction();
        reviewed.step = step++;
        m_report(reviewed);
    };
    finishInOrder(m_plan.length, m_plan.limits.threads, m_limits.stop, [&](int cursor) -> Finish {
        const auto judgement = grades(cursor) ? std::optional(judgeAlone(cursor)) : std::nullopt;
        return std::bind_front(finish, cursor, describe(cursor, judgement));
    });
}

void MatchReview::goBackwards(const Reviewer &reviewer) const
{
    const auto outcome = m_match.outcome();
    const int last = outcome ? m_plan.length - 1 : m_plan.length;
    QList<double> later = outcome ? finalChances(*outcome, m_match.seatCount()) : QList<double>();
    const auto finish = [&](int cursor, const Conclusion &conclusion) {
        const Judgement judgement = conclusion();
        if (cursor < m_plan.length)
            m_report(describeBetween(cursor, judgement, later));
        later = judgement.before;
    };
    // What one thread leaves in the table changes what another finds.
    const int threads = m_limits.nodes ? 1 : m_plan.limits.threads;
    finishInOrder(last + 1, threads, m_limits.stop, [&](int number) -> Finish {
        const int cursor = last - number;
        const bool wasPlayed = cursor < m_plan.length && !entryAt(cursor).isResignation;
        return std::bind_front(finish, cursor,
                               reviewer(*m_match.viewAt(cursor, m_plan.viewer),
                                        wasPlayed ? entryAt(cursor).played.action : QString(),
                                        m_limits));
    });
}

bool MatchReview::grades(int cursor) const
{
    const int seat = entryAt(cursor).seat;
    return m_plan.seats.contains(seat) && m_plan.viewer.knowsSecretsOf(seat);
}

std::optional<int> MatchReview::endOfTurnAt(int cursor) const
{
    const int seat = entryAt(cursor).seat;
    for (; m_match.game().hasLongTurns && cursor < m_plan.length && entryAt(cursor).seat == seat;
         ++cursor) {
        if (entryAt(cursor).played.action == m_match.game().endOfTurn)
            return cursor;
    }
    return std::nullopt;
}

bool MatchReview::beginsTurn(int cursor) const
{
    return cursor == 0 || entryAt(cursor - 1).seat != entryAt(cursor).seat
           || entryAt(cursor - 1).turn != entryAt(cursor).turn;
}

/// A turn of many orders is graded once, at its first, where the better one can be shown.
Judgement MatchReview::judgeAlone(int cursor) const
{
    const Match::Entry &entry = entryAt(cursor);
    if (const auto end = endOfTurnAt(cursor)) {
        return beginsTurn(cursor) ? coach().judge(*m_match.viewAt(*end, Viewer::atSeat(entry.seat)),
                                                  entryAt(*end).played.action, m_limits)
                                  : Judgement{{entry.played.action}};
    }
    if (entry.wasForced && !entry.isResignation)
        return {{entry.played.action}};
    const auto view = m_match.viewAt(cursor, Viewer::atSeat(entry.seat));
    return entry.isResignation
               ? ofResigning(entry, coach().gauges(*view).first().values[entry.seat])
               : coach().judge(*view, entry.played.action, m_limits);
}

ReviewedAction MatchReview::describe(int cursor, const std::optional<Judgement> &judgement) const
{
    const Match::Entry &entry = entryAt(cursor);
    ReviewedAction reviewed{cursor, entry.turn, entry.seat};
    reviewed.turnAfter = cursor + 1 < m_plan.length ? entryAt(cursor + 1).turn : m_match.turn();
    reviewed.isChoice = !entry.wasForced && !entry.isResignation;
    if (entry.isReadableBy(m_plan.viewer))
        reviewed.action = shownAction(entry);
    if (!grades(cursor))
        return reviewed;
    reviewed.judgement = judgement;
    reviewed.name = coach().nameOf(reviewed.action);
    reviewed.bestName = coach().nameOf(judgement->best.action);
    QStringList played{reviewed.action};
    if (m_match.game().hasLongTurns && !judgement->best.line.isEmpty())
        reviewed.bestName = coach().nameOf(judgement->best.line.join(u';'));
    if (endOfTurnAt(cursor)) {
        reviewed.isChoice = beginsTurn(cursor);
        reviewed.isOfWholeTurn = true;
        if (reviewed.isChoice) {
            played = judgement->punishment;
            reviewed.name = coach().nameOf(played.join(u';'));
        }
    }
    const auto view = m_match.viewAt(cursor, Viewer::atSeat(entry.seat));
    for (const QString &action : entry.isResignation ? QStringList() : played)
        reviewed.marks += coach().marksOf(*view, action);
    return reviewed;
}

/// `later` is the evaluation of the next position. Whatever parts it from the action's is luck.
ReviewedAction MatchReview::describeBetween(int cursor, const Judgement &judgement,
                                            const QList<double> &later) const
{
    const Match::Entry &entry = entryAt(cursor);
    ReviewedAction reviewed = describe(
        cursor, entry.isResignation ? ofResigning(entry, judgement.before[entry.seat]) : judgement);
    const bool wasLucky = !entry.isResignation && later != judgement.after;
    const auto view = m_match.viewAt(cursor + 1, m_plan.viewer);
    Gauge atLevel{Tr::tr("Chances at this level"), {}, true};
    for (int seat = 0; seat < later.size(); ++seat) {
        atLevel.values << coach().chanceAmong(m_match.setup().typicalLevel(), *view, seat,
                                              later[seat]);
        if (wasLucky)
            reviewed.luck << later[seat] - judgement.after[seat];
    }
    reviewed.gauges = {{Tr::tr("Winning chances"), later, true}, atLevel};
    return reviewed;
}

} // namespace

int ReviewPlan::everyCore()
{
    return std::clamp(QThread::idealThreadCount(), 1, mostThreads);
}

ReviewPlan ReviewPlan::whole(const Match &match)
{
    ReviewPlan plan{.length = match.length()};
    for (int seat = 0; seat < match.seatCount(); ++seat)
        plan.seats << seat;
    return plan;
}

QList<ReviewedAction> reviewMatch(Match match, const ReviewPlan &plan, const ReviewReport &onAction)
{
    match.seek(plan.length);
    QList<ReviewedAction> actions;
    const MatchReview review(match, plan, [&](const ReviewedAction &action) {
        actions << action;
        if (onAction)
            onAction(action);
    });
    if (const Reviewer reviewer = match.game().coach->reviewer(*match.view(plan.viewer))) {
        review.goBackwards(reviewer);
        std::ranges::reverse(actions);
    } else {
        review.goForwards();
    }
    return actions;
}

Judgement judgeTry(const Coach &coach, const SeatView &view, const ReviewedAction &fault,
                   const QString &action, const Thinking &limits)
{
    const Judgement &reviewed = *fault.judgement;
    const QStringList turn = action.split(u';');
    if (action == reviewed.best.action && !fault.isOfWholeTurn)
        return {reviewed.best};
    if (fault.isOfWholeTurn && std::ranges::is_permutation(turn, reviewed.best.line))
        return {reviewed.best};
    Judgement judgement = coach.judge(view, turn.last(), limits);
    if (reviewed.before.isEmpty() || judgement.after.isEmpty())
        return judgement;
    const double fall = reviewed.before[fault.seat] - judgement.after[fault.seat];
    if (fall > judgement.loss) {
        judgement.best = reviewed.best;
        judgement.loss = fall;
        judgement.grade = std::max(judgement.grade, gradeOf(fall));
    }
    return judgement;
}

Thinking limitsOfTry()
{
    return {.time = 2 * ReviewPlan().limits.time};
}

} // namespace tf
