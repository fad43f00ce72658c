#pragma once

#include "controllers/screen/log_feed.h"
#include "controllers/screen/screen_holder.h"
#include "controllers/table/feed.h"

#include <QPointer>

namespace tf {

/// A table's side of the window in its own process. It decides whose view and which position are
/// shown there, and sends each change that this viewer may know of.
class Screen : public QObject
{
    Q_OBJECT

public:
    explicit Screen(Table &table);
    ~Screen() override;

    /// How the past is shown during a review.
    struct Hindsight
    {
        std::optional<int> seat; ///< If set, with only what this seat knew then.
        /// The step at which an action may be tried, though not played.
        std::optional<int> invitesAt;
        bool operator==(const Hindsight &) const = default;
    };

    Table &table() const { return m_table; }
    void handle(const Request &request);
    /// Shows the match that the table starts next as the last action of a game that the window has
    /// been following from afar.
    void expectEnding() { m_openingCause = Frame::Cause::Action; }

    /// Tells a shared game afresh, to a window that has not been listening.
    void retell();
    const Hindsight &hindsight() const { return m_hindsight; }
    void setHindsight(const Hindsight &hindsight);
    int shownCursor() const { return m_feed->cursorAt(shownStep()); }
    /// What the seat that is invited to try sees, after any orders that it has tried so far.
    std::shared_ptr<const SeatView> triersView() const;

signals:
    void sent(const tf::Message &message);
    /// A legal action, in a past position that invites one. Where a turn is many orders, it is the
    /// whole turn, joined by semicolons, and its orders stay on the board to be changed.
    void tried(const QString &action);

private:
    // What the window asks, in screen_requests.cpp.
    Status carryOut(const Request &request);
    Status control(const Request &request);
    Status converse(const Request &request);
    Status play(const request::Play &asked);
    Status tryOut(const QString &action);
    Status undo();
    Status resign();
    Status lookAt(int step);
    void handOver();
    Status seek(Ability ability, std::optional<int> cursor);
    Status acceptResignation();
    Status unblock(const std::optional<Player> &successor);

    // What it is told.
    void open();
    void showPresent(Frame::Cause cause);
    void sendUpdate();
    void sendPresence();
    message::Update news();
    Frame finished(Frame frame) const;
    Progress progress() const;
    Permissions permissions() const;

    bool isLookingBack() const { return m_pastStep.has_value(); }
    bool invitesATry() const { return m_pastStep && m_pastStep == m_hindsight.invitesAt; }
    bool awaitsHandOver() const { return !isLookingBack() && m_holder.awaitsHandOver(); }
    std::optional<int> actor() const;
    std::optional<int> resigner() const;
    std::optional<int> ownSeat() const;
    int shownStep() const { return m_pastStep.value_or(m_feed->presentStep()); }
    const Match &match() const { return *m_table.match(); }

    Table &m_table;
    ScreenHolder m_holder;
    std::optional<Feed> m_feed;
    LogFeed m_logFeed;
    QPointer<Party> m_party; ///< The one that it listens to.
    std::optional<int> m_pastStep;
    Hindsight m_hindsight;
    /// A copy that has been taken back to where a try is invited, with the orders tried since.
    std::unique_ptr<Match> m_try;
    Frame::Cause m_openingCause = Frame::Cause::NewMatch;
    std::optional<Frame::Cause> m_cause; ///< Of a frame that is due whether or not there is news.
    bool m_hasPlayed = false;            ///< Since the last update.

    // What was sent last.
    std::optional<Progress> m_progress;
    std::optional<BotStatus> m_bots;
    bool m_wasDue = false;
};

} // namespace tf
