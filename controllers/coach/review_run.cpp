#include "controllers/coach/review_run.h"

namespace tf {
namespace {

QList<ReviewedAction> worstOf(QList<ReviewedAction> actions)
{
    constexpr qsizetype mostListed = 5;
    actions.removeIf([](const ReviewedAction &action) {
        return !action.judgement || action.judgement->grade < Grade::Inaccuracy;
    });
    std::ranges::sort(actions, std::greater(), [](const ReviewedAction &action) {
        return std::tuple(action.judgement->grade, action.judgement->loss, -action.cursor);
    });
    return actions.mid(0, mostListed);
}

} // namespace

ReviewRun::ReviewRun(GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&m_thread, &AiThread::failed, this, &ReviewRun::cancel);
    connect(&controller, &GameController::frameChanged, this, [this](const Frame &frame) {
        if (frame.cause == Frame::Cause::NewMatch || frame.viewer != m_plan.viewer
            || m_controller.match()->revision() != m_revision)
            close();
    });
    connect(&controller, &GameController::stateChanged, this, [this] {
        if (!m_controller.match())
            close();
    });
}

void ReviewRun::start()
{
    close();
    const Match &match = *m_controller.match();
    if (match.toMove())
        m_controller.markAssisted();
    // Their next action would close the review.
    if (m_controller.isAutomatic())
        m_controller.setPaused(true);
    m_plan = {.viewer = m_controller.frame().viewer,
              .seats = match.setup().humans(),
              .length = match.cursor()};
    for (int seat = 0; seat < match.seatCount() && match.setup().humans().isEmpty(); ++seat)
        m_plan.seats << seat;
    for (const int seat : std::as_const(m_plan.seats))
        m_performances << Performance{seat};
    m_plan.limits.time = std::min(m_plan.limits.time, m_controller.pace().thinkingTime);
    m_revision = match.revision();
    m_isRunning = true;
    m_thread.start([this, plan = m_plan, copy = std::make_shared<Match>(match.copy())](
                       const AiThread::Job &job) mutable {
        plan.limits.stop = job.stopToken();
        reviewMatch(std::move(*copy), plan, [&](const ReviewedAction &action) {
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
    if (!std::exchange(m_revision, std::nullopt))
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
        const QString text = performance.text(*m_controller.match()->game().coach);
        if (performance.decisions() > 0)
            lines << (m_plan.seats.size() == 1
                          ? text
                          : m_controller.frame().seats[performance.seat].name + ". " + text);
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
