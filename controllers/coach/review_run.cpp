#include "controllers/coach/review_run.h"

#include "controllers/coach/review.h"
#include "controllers/coach/review_json.h"
#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "controllers/screen/screen.h"
#include "model/base/text.h"

namespace tf {
namespace {

/// A finished game's review is made once, and then kept with the game if the library has that.
void reviewOrRecall(Profile &profile, Match match, const ReviewPlan &plan,
                    const std::function<void(const ReviewedAction &)> &onAction)
{
    const QByteArray key = match.outcome() ? library::keyOf(match) : QByteArray();
    QList<ReviewedAction> actions = key.isEmpty()
                                        ? QList<ReviewedAction>()
                                        : decodeReview(profile.fetchReview(key), match.seatCount());
    if (actions.size() == plan.length) {
        std::ranges::for_each(actions, onAction);
        return;
    }
    actions.clear();
    reviewMatch(std::move(match), plan, [&](const ReviewedAction &action) {
        actions << action;
        onAction(action);
    });
    if (!key.isEmpty() && !plan.limits.stop.stop_requested()) {
        QMetaObject::invokeMethod(&profile, [&profile, key, review = encodeReview(actions)] {
            profile.keepReview(key, review);
        });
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

void ReviewRun::start()
{
    close();
    const Match &match = *m_screen.table().match();
    if (match.toMove())
        m_client.submit(request::MarkAssisted{});
    // Their next action would close the review.
    if (m_client.bots().haveTurn)
        m_client.submit(request::Pause{});

    ReviewPlan plan{.viewer = m_client.frame().viewer,

                    .length = match.cursor()};
    for (int seat = 0; seat < match.seatCount(); ++seat)
        plan.seats << seat;
    for (const int seat : std::as_const(plan.seats))
        m_performances << Performance{seat};
    plan.limits.time = std::min(plan.limits.time, m_pace.thinkingTime);

    m_viewer = plan.viewer;
    m_stepCount = m_client.progress().step;
    m_lastTurn = match.turn();
    m_isRunning = true;
    showHidden(false);
    m_thread.start([this, plan, copy = std::make_shared<Match>(match.copy())](
                       const AiThread::Job &job) mutable {
        plan.limits.stop = job.stopToken();
        reviewOrRecall(m_profile, std::move(*copy), plan, [&](const ReviewedAction &action) {
            job.report([this, action] { add(action); });
        });
        job.report([this] { cancel(); });
    });
    emit changed();
}

void ReviewRun::cancel()
{
    m_thread.cancel();
    m_isRunning = false;
    emit changed();
}

void ReviewRun::close()
{
    if (!std::exchange(m_viewer, std::nullopt))
        return;
    m_performances.clear();
    m_screen.setHindsight({});
    m_client.history().clearSigns();
    listed.setRows({});
    actions.setRows({});
    cancel();
}

void ReviewRun::listAll(bool listsAll)
{
    m_listsAll = listsAll;
    QList<ReviewedAction> shown = actions.rows();
    shown.removeIf([this](const ReviewedAction &action) { return !isListed(action); });
    listed.setRows(shown);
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
    QList<ReviewedAction> found = listed.rows();
    found.removeIf([](const ReviewedAction &action) { return !action.isFault(); });
    return found;
}

QStringList ReviewRun::summary() const
{
    QStringList lines;
    for (const Performance &performance : m_performances) {
        const QList<int> humans = m_client.setup().humans();
        const QString name = m_client.frame().seats[performance.seat].name;
        if (performance.decisions() == 0)
            continue;
        if (humans == QList{performance.seat})
            lines.prepend(performance.text(*m_client.setup().game->coach));
        else
            lines << tr("%1: accuracy %2.").arg(name, percentText(performance.accuracy()));
    }
    return lines;
}

void ReviewRun::add(ReviewedAction action)
{
    // Only a blunder that can be seen can be punished.
    if (action.isFault() && actions.rowCount() > 0 && !m_client.setup().hasSecrets()) {
        const ReviewedAction &last = actions.rows().last();
        if (last.seat != action.seat && last.judgement && last.judgement->grade == Grade::Blunder)
            action.missedBlunder = last.name;
    }
    actions.appendRow(action);
    for (Performance &performance : m_performances)
        performance.add(action);
    if (isListed(action))
        listed.appendRow(action);
    if (action.isFault())
        m_client.history().setSign(action.step, gradeSign(action.judgement->grade));
    emit changed();
}

bool ReviewRun::isListed(const ReviewedAction &action) const
{
    const QList<int> humans = m_client.setup().humans();
    return action.judgement && (m_listsAll || action.isFault())
           && (humans.isEmpty() || humans.contains(action.seat));
}

} // namespace tf
