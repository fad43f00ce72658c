#include "controllers/coach/review_run.h"

namespace tf {
namespace {

constexpr qsizetype worstListed = 5;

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
    listed.setRows({});
    actions.setRows({});
    cancel();
}

void ReviewRun::listAll(bool listsAll)
{
    m_listsAll = listsAll;
    QList<ReviewedAction> rows = actions.rows();
    rows.removeIf([&](const ReviewedAction &action) {
        return !action.judgement || (!listsAll && action.judgement->grade < Grade::Inaccuracy);
    });
    if (!listsAll) {
        std::ranges::sort(rows, std::greater(), [](const ReviewedAction &action) {
            return std::tuple(action.judgement->grade, action.judgement->loss, -action.cursor);
        });
        rows.resize(std::min(rows.size(), worstListed));
    }
    listed.setRows(rows);
}

QStringList ReviewRun::summary() const
{
    QStringList lines;
    for (const int seat : isOpen() ? m_plan.seats : QList<int>()) {
        const Performance performance = Performance::of(seat, actions.rows());
        const QString text = performance.text(*m_controller.match()->game().coach);
        if (performance.decisions() > 0)
            lines << (m_plan.seats.size() == 1
                          ? text
                          : m_controller.frame().seats[seat].name + ". " + text);
    }
    return lines;
}

void ReviewRun::add(const ReviewedAction &action)
{
    actions.appendRow(action);
    if (action.judgement)
        listAll(m_listsAll);
    emit changed();
}

} // namespace tf
