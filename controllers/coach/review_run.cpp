#include "controllers/coach/review_run.h"

#include "controllers/coach/review.h"
#include "controllers/coach/review_json.h"
#include "controllers/library/shelf.h"
#include "controllers/play/host.h"

namespace tf {
namespace {

QList<ReviewedAction> worstOf(QList<ReviewedAction> actions)
{
    constexpr qsizetype mostListed = 5;
    actions.removeIf([](const ReviewedAction &action) {
        return !action.judgement || action.judgement->grade < Grade::Inaccuracy;
    });
    std::ranges::sort(actions, std::greater(), [](const ReviewedAction &action) {
        const Judgement &judgement = action.judgement.value();
        return std::tuple(judgement.grade, judgement.loss, -action.step);
    });
    return actions.mid(0, mostListed);
}

/// A finished game's review is made once, and then kept with the game if the library has that.
void reviewOrRecall(Match match, const ReviewPlan &plan,
                    const std::function<void(const ReviewedAction &)> &onAction)
{
    const QByteArray key = match.outcome() ? shelf::keyOf(match) : QByteArray();
    QList<ReviewedAction> actions = key.isEmpty()
                                        ? QList<ReviewedAction>()
                                        : decodeReview(shelf::reviewOf(key), match.seatCount());
    if (actions.size() == plan.length) {
        std::ranges::for_each(actions, onAction);
        return;
    }
    actions.clear();
    reviewMatch(std::move(match), plan, [&](const ReviewedAction &action) {
        actions << action;
        onAction(action);
    });
    // One that cannot be kept can be made again.
    if (!key.isEmpty() && !plan.limits.stop.stop_requested()) {
        [[maybe_unused]] const Status kept = shelf::keepReview(key, encodeReview(actions));
    }
}

} // namespace

ReviewRun::ReviewRun(const Host &host, Client &client, QObject *parent)
    : QObject(parent), m_host(host), m_client(client)
{
    connect(&m_thread, &AiThread::failed, this, &ReviewRun::cancel);
    for (const auto change :
         {&Host::started, &Host::played, &Host::sought, &Host::reseated, &Host::closed})
        connect(&host, change, this, &ReviewRun::close);
    connect(&client, &Client::frameChanged, this, [this](const Frame &frame) {
        if (frame.viewer != m_viewer)
            close();
    });
}

void ReviewRun::start()
{
    close();
    const Match &match = *m_host.match();
    if (match.toMove())
        m_client.submit(request::MarkAssisted{});
    // Their next action would close the review.
    if (m_client.bots().haveTurn)
        m_client.submit(request::Pause{});

    ReviewPlan plan{.viewer = m_client.frame().viewer,
                    .seats = match.setup().humans(),
                    .length = match.cursor()};
    for (int seat = 0; seat < match.seatCount() && match.setup().humans().isEmpty(); ++seat)
        plan.seats << seat;
    for (const int seat : std::as_const(plan.seats))
        m_performances << Performance{seat};
    plan.limits.time = std::min(plan.limits.time, m_pace.thinkingTime);

    m_viewer = plan.viewer;
    m_stepCount = m_client.progress().step;
    m_lastTurn = match.turn();
    m_isRunning = true;
    m_thread.start([this, plan, copy = std::make_shared<Match>(match.copy())](
                       const AiThread::Job &job) mutable {
        plan.limits.stop = job.stopToken();
        reviewOrRecall(std::move(*copy), plan, [&](const ReviewedAction &action) {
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
    listed.setRows({});
    actions.setRows({});
    cancel();
}

void ReviewRun::listAll(bool listsAll)
{
    m_listsAll = listsAll;
    QList<ReviewedAction> graded = actions.rows();
    graded.removeIf([](const ReviewedAction &action) { return !action.judgement; });
    listed.setRows(listsAll ? graded : worstOf(graded));
}

QStringList ReviewRun::summary() const
{
    QStringList lines;
    for (const Performance &performance : m_performances) {
        const QString text = performance.text(*m_client.setup().game->coach);
        if (performance.decisions() > 0)
            lines << (m_performances.size() == 1
                          ? text
                          : m_client.frame().seats[performance.seat].name + ". " + text);
    }
    return lines;
}

void ReviewRun::add(const ReviewedAction &action)
{
    actions.appendRow(action);
    for (Performance &performance : m_performances)
        performance.add(action);
    if (action.judgement && m_listsAll)
        listed.appendRow(action);
    else if (action.judgement)
        listed.setRows(worstOf(listed.rows() + QList{action}));
    emit changed();
}

} // namespace tf
