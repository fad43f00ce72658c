#include "controllers/table/autoplay.h"

#include "model/bots/bot.h"

using namespace std::chrono_literals;

namespace tf {

Autoplay::Autoplay(Host &host, ProgramGate &programs, Random random)
    : m_host(host), m_programs(programs), m_random(random)
{
    for (const auto change : {&Host::started, &Host::played, &Host::sought, &Host::reseated})
        connect(&host, change, this, [this] { m_programs.forgetFailure(); });
    connect(&host, &Host::started, this, [this] { m_isPaused = wouldOverwriteHistory(); });
    connect(&host, &Host::sought, this, [this] {
        m_isPaused = wouldOverwriteHistory() || (m_isPaused && match().setup().humans().isEmpty());
    });
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(&host, change, this, [this] { m_isSkipping = false; });
    connect(&host, &Host::played, this, &Autoplay::followAction);
    connect(&host, &Host::failed, this, &Autoplay::recover);
    for (const auto change : {&Host::started, &Host::reseated})
        connect(&host, change, this, &Autoplay::warnOfWeights);
}

std::optional<Host::Terms> Autoplay::nextTerms(const Audience &audience)
{
    const bool mayPlay = m_past && (std::exchange(m_allowsOneAction, false) || !m_isPaused);
    if (!m_host.isAutomatic())
        return Host::Terms{};
    if (!mayPlay || audience.isLookingBack || m_programs.blockedIn(match()))
        return std::nullopt;

    constexpr int skippingSpeed = 400;
    const int chosenSpeed = m_isSkipping ? skippingSpeed : m_speed;
    const int speed = botsAreAlone() ? chosenSpeed : 1;

    const Thinking limits{
        .time = m_pace.thinkingTime / speed, .threads = m_pace.threads, .past = *m_past};
    return Host::Terms{.limits = limits,
                       .allowances = m_pace.allowances,
                       .pause = nextPause(audience.viewer, speed),
                       .action = match().forcedAction()};
}

BotStatus Autoplay::status(const Audience &audience) const
{
    const bool haveTurn = !audience.isLookingBack && m_host.isAutomatic();
    const bool areRecalling = haveTurn && !m_past && !m_isPaused;
    return {.haveTurn = haveTurn,
            .areThinking = m_host.isThinking() || areRecalling,
            .arePaused = m_isPaused,
            .areAlone = botsAreAlone(),
            .blockedProgram = haveTurn ? m_programs.blockedIn(match()) : std::nullopt};
}

bool Autoplay::botsAreAlone() const
{
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        if (match().isIn(seat) && !match().setup().seats[seat].player.isAutomatic())
            return false;
    }
    return match().toMove().has_value();
}

void Autoplay::setPast(std::optional<Past> past)
{
    m_past = std::move(past);
    if (m_past && !m_past->isEmpty() && match().length() < match().seatCount())
        emit warned(tr("Your rival remembers your earlier games. Preferences can turn that off."));
}

void Autoplay::setPaused(bool isPaused)
{
    m_isSkipping &= !isPaused;
    if (std::exchange(m_isPaused, isPaused) != isPaused)
        m_host.proceed();
}

void Autoplay::moveNow()
{
    if (m_host.isThinking()) {
        m_host.hurry();
        return;
    }
    m_allowsOneAction = true;
    m_host.proceed();
}

Status Autoplay::skipToResult()
{
    if (!botsAreAlone())
        return Error{tr("only a game that bots play alone can be skipped")};
    m_isSkipping = true;
    m_isPaused = false;
    m_host.proceed();
    m_host.hurry();
    return {};
}

void Autoplay::followAction()
{
    const Match::Entry &entry = *match().lastEntry();
    const Seat &seat = match().setup().seats[entry.seat];
    if (!seat.player.isHuman() || entry.isResignation)
        return;
    if (entry.wasForced)
        emit noticed(tr("%1 has no other legal action, so \"%2\" was played.")
                         .arg(seat.name, entry.played.action));
    else
        m_isPaused = false;
}

void Autoplay::warnOfWeights()
{
    Warnings warnings;
    if (!Bot::checkAll(match().setup().players(), match().game(), match().setup().rules, &warnings))
        return;
    for (const QString &warning : std::as_const(warnings))
        emit warned(warning + u'.');
}

void Autoplay::recover(const QString &cause, Fault fault)
{
    const int mover = *match().toMove();
    const Seat &seat = match().setup().seats[mover];
    if (seat.player.isProgram()) {
        m_programs.noteFailure(cause, fault);
        m_host.proceed();
        return;
    }
    if (fault == Fault::CannotStart) {
        emit warned(tr("%1 is paused: %2.").arg(seat.name, cause));
        m_isPaused = true;
        m_host.proceed();
        return;
    }
    emit noticed(tr("%1's bot failed (%2), so a random action was played.").arg(seat.name, cause));
    [[maybe_unused]] const Status played =
        m_host.play(match().view(Viewer::atSeat(mover))->randomAction(m_random));
    Q_ASSERT(played);
}

std::chrono::milliseconds Autoplay::nextPause(Viewer viewer, int speed) const
{
    constexpr int ordersPerPause = 10;
    const Match::Entry *last = match().lastEntry();
    if (last && !last->isReadableBy(viewer))
        return 0ms;
    const bool isGivingOrders = match().isMidTurn() && match().game().hasLongTurns;
    return m_pace.pause / (speed * (isGivingOrders ? ordersPerPause : 1));
}

/// A bot that ran on from here would replace undone actions that the user may still want.
bool Autoplay::wouldOverwriteHistory() const
{
    return m_host.isAutomatic() && match().cursor() < match().length()
           && !match().entries()[match().cursor()].isResignation;
}

} // namespace tf
