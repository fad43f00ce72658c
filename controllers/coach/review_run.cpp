#include "controllers/coach/review_run.h"

#include "controllers/coach/performance.h"
#include "controllers/coach/review.h"
#include "controllers/coach/review_json.h"
#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "controllers/screen/screen.h"
#include "model/base/text.h"

#include <QElapsedTimer>

namespace tf {
namespace {

using BatchReport = std::function<void(const QList<ReviewedAction> &)>;

/// Reports a few times a second, however quickly the actions come.
QList<ReviewedAction> reviewInBatches(Match match, const ReviewPlan &plan,
                                      const BatchReport &report)
{
    constexpr qint64 msBetweenReports = 150;
    QList<ReviewedAction> batch;
    QElapsedTimer clock;
    clock.start();
    QList<ReviewedAction> actions =
        reviewMatch(std::move(match), plan, [&](const ReviewedAction &action) {
            batch << action;
            if (clock.hasExpired(msBetweenReports)) {
                report(std::exchange(batch, {}));
                clock.start();
            }
        });
    report(batch);
    return actions;
}

void noteMissedBlunders(QList<ReviewedAction> &actions)
{
    for (qsizetype row = 1; row < actions.size(); ++row) {
        const ReviewedAction &last = actions.at(row - 1);
        const ReviewedAction &action = actions.at(row);
        // A slip that keeps most of the gift has not missed it.
        if (action.isFault() && last.isFault() && last.seat != action.seat
            && last.judgement->grade == Grade::Blunder
            && action.judgement->loss >= last.judgement->loss / 2)
            actions[row].missedBlunder = QString(last.name);
    }
}

} // namespace

ReviewRun::ReviewRun(Screen &screen, Client &client, Profile &profile, QObject *parent)
    : QObject(parent), m_screen(screen), m_client(client), m_profile(profile)
{
    connect(&m_thread, &AiThread::failed, this, &ReviewRun::cancel);
    for (const auto change :
         {&Host::started, &Host::played, &Host::sought, &Host::reseated, &Host::closed})
        connect(&screen.table().host(), change, this, &ReviewRun::close);
    connect(&client, &Client::frameChanged, this, [this](const Frame &frame) {
        if (frame.viewer != m_viewer)
            close();
    });
}

void ReviewRun::open(bool mayRecall)
{
    close();
    const Match &match = *m_screen.table().match();
    if (match.toMove())
        m_client.submit(request::MarkAssisted{});
    // Their next action would close the review.
    if (m_client.bots().haveTurn)
        m_client.submit(request::Pause{});

    ReviewPlan plan = ReviewPlan::whole(match);
    plan.viewer = m_client.frame().viewer;
    plan.length = match.cursor();
    plan.limits.time = std::min(plan.limits.time, m_pace.thinkingTime);

    m_viewer = plan.viewer;
    m_stepCount = m_client.progress().step;
    m_firstTurn = match.cursor() > 0 ? match.entries().front().turn : match.turn();
    m_lastTurn = match.turn();
    m_isRunning = true;
    showHidden(false);
    m_thread.start([this, plan, mayRecall, copy = std::make_shared<Match>(match.copy())](
                       const AiThread::Job &job) mutable {
        plan.limits.stop = job.stopToken();
        const BatchReport report = [&](const QList<ReviewedAction> &found) {
            job.report([this, found] { add(found); });
        };
        // A finished game's review is made once, and then kept with the game.
        const QByteArray key = copy->outcome() ? library::keyOf(*copy) : QByteArray();
        const auto stored = mayRecall && !key.isEmpty()
                                ? decodeReview(m_profile.fetchReview(key), copy->seatCount())
                                : QList<ReviewedAction>();
        const bool isRecalled = !stored.isEmpty() && stored.size() == plan.length;
        if (isRecalled) {
            report(stored);
        } else if (const auto found = reviewInBatches(std::move(*copy), plan, report);
                   !key.isEmpty() && !plan.limits.stop.stop_requested()) {
            QMetaObject::invokeMethod(&m_profile,
                                      [&profile = m_profile, key, review = encodeReview(found)] {
                                          profile.keepReview(key, review);
                                      });
        }
        job.report([this, isRecalled] {
            m_wasRecalled = isRecalled;
            cancel();
        });
    });
    emit changed();
}

void ReviewRun::cancel()
{
    m_thread.cancel();
    m_isRunning = false;
    relist();
    emit changed();
}

void ReviewRun::close()
{
    if (!std::exchange(m_viewer, std::nullopt))
        return;
    m_summary.clear();
    m_wasRecalled = false;
    m_screen.setHindsight({});
    m_client.history().clearSigns();
    actions.setRows({});
    cancel();
}

void ReviewRun::listAll(bool listsAll)
{
    m_listsAll = listsAll;
    relist();
}

void ReviewRun::showHidden(bool showsHidden)
{
    m_screen.setHindsight({showsHidden || !canHide()
                               ? std::nullopt
                               : std::optional(m_client.setup().humans().first()),
                           m_screen.hindsight().invitesAt});
}

bool ReviewRun::canHide() const
{
    return isOpen() && m_client.progress().isOver() && m_client.setup().hasSecrets()
           && m_client.setup().humans().size() == 1;
}

QList<ReviewedAction> ReviewRun::faults() const
{
    QList<ReviewedAction> found = actions.rows();
    found.removeIf(
        [this](const ReviewedAction &action) { return !action.isFault() || !isListed(action); });
    return found;
}

void ReviewRun::add(const QList<ReviewedAction> &found)
{
    QList<ReviewedAction> all = actions.rows() + found;
    if (!std::ranges::is_sorted(all, {}, &ReviewedAction::step))
        std::ranges::sort(all, {}, &ReviewedAction::step);
    // Only a blunder that can be seen can be punished.
    if (!m_client.setup().hasSecrets())
        noteMissedBlunders(all);
    actions.setRows(all);
    for (const ReviewedAction &action : found) {
        if (action.isFault())
            m_client.history().setSign(action.step, gradeSign(action.judgement->grade));
    }
    summarize();
    relist();
    emit changed();
}

void ReviewRun::relist()
{
    const QList<ReviewedAction> &all = actions.rows();
    if (all.isEmpty()) {
        listed.setRows({});
        return;
    }
    const QList<int> humans = m_client.setup().humans();
    const bool isWhole = !m_isRunning && all.size() >= m_stepCount;
    const QList<int> deciding = isWhole && !m_listsAll ? decidingSteps(all, humans) : QList<int>();
    QList<ReviewedAction> first;
    QList<ReviewedAction> rest;
    for (const ReviewedAction &action : all) {
        const bool isDeciding = deciding.contains(action.step);
        if (!isDeciding && !isListed(action))
            continue;
        ReviewedAction &row = (isDeciding ? first : rest).emplaceBack(action);
        if (humans != QList{action.seat})
            row.player = m_client.frame().seats[action.seat].name;
    }
    if (!first.isEmpty()) {
        first.first().section = tr("What decided the game");
        if (!rest.isEmpty())
            rest.first().section =
                humans.size() == 1 ? tr("Your other errors") : tr("Other errors");
    }
    listed.setRows(first + rest);
}

void ReviewRun::summarize()
{
    m_summary.clear();
    for (int seat = 0; seat < m_client.frame().seats.size(); ++seat) {
        const Performance performance =
            Performance::of(*m_client.setup().game, seat, actions.rows());
        if (performance.decisions() == 0)
            continue;
        if (m_client.setup().humans() == QList{seat})
            m_summary.prepend(performance.text(*m_client.setup().game->coach));
        else
            m_summary << tr("%1: accuracy %2.")
                             .arg(m_client.frame().seats[seat].name,
                                  percentText(performance.accuracy));
    }
}

bool ReviewRun::isListed(const ReviewedAction &action) const
{
    if (!action.judgement || action.isGradedElsewhere() || !(m_listsAll || action.isFault()))
        return false;
    const QList<int> humans = m_client.setup().humans();
    return humans.isEmpty() || humans.contains(action.seat);
}

} // namespace tf
