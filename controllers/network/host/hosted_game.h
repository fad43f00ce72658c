#pragma once

#include "controllers/network/host/ballot.h"
#include "controllers/network/host/chat_log.h"
#include "controllers/network/host/feed.h"
#include "controllers/network/host/guest.h"
#include "controllers/network/wire/invite.h"

#include <map>

namespace tf {

/// A host for people at several screens: admits guests, carries out what they ask, and tells each
/// what it may know. It takes channels of any kind.
class HostedGame : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostWatchers = 64;

    struct Options
    {
        Pace pace;
        LogWriter log = [](const QString &) {}; ///< For what its programs print.
        std::function<Seed()> newSeed;
        bool hostsRematch = false;
    };

    HostedGame(Match match, GuestList list, const Referee::Notes &notes, const Options &options);

    void take(ChannelPtr channel) { m_reception.take(std::move(channel)); }
    /// For a remote seat whose guest is not there.
    Status giveSeat(int seat, Level level);
    /// From now on, nobody is told anything.
    void silence() { m_isSilenced = true; }
    bool isSilenced() const { return m_isSilenced; }

    Referee &referee() { return m_referee; }
    const GuestList &list() const { return m_list; }
    /// Admits the host's own screen while none of its several seats has it.
    const QString &screenToken() const { return m_screenToken; }
    /// Whether any seat's guest may still be waiting for the result.
    bool owesResult() const;

signals:
    /// Comes before any guest is told, so that it can be stored first.
    void changed();
    /// They have been told, or someone has come or gone.
    void published();

private:
    using Place = std::optional<int>; ///< A seat, or none for the watchers.

    void admit(ChannelPtr channel, const JoinRequest &request);
    void seatFirstTime(int seat, const QString &name);
    void beginIfAllHaveJoined();
    void stopWaitingFor(int seat);
    void welcome(const Guest &guest, std::optional<qint64> lastHeard);
    Status carryOut(Guest &guest, const QString &op, JsonFields &fields);
    Status play(int seat, JsonFields &fields);
    Status say(Guest &guest, const QString &text);
    Status vote(int seat, const QString &op, JsonFields &fields);
    void carryOutOffer();
    void startRematch();
    void openFeeds();
    void publish();
    void publishCompany();
    void followGuests();
    Company company() const;
    QJsonObject companyEvent() const;
    void tell(const QJsonObject &event, const std::function<bool(const Guest &)> &reaches = {});

    Options m_options;
    GuestList m_list;
    Referee m_referee;
    Ballot m_ballot;
    ChatLog m_chat;
    std::map<Place, Feed> m_feeds;
    std::map<Place, QDeadlineTimer> m_nextAdmission;
    QSet<int> m_yetToReturn; ///< Since a restart. The clocks wait for them.
    QString m_screenToken = newToken();
    Company m_company; ///< As last told.
    bool m_isSilenced = false;
    std::vector<std::unique_ptr<Guest>> m_guests;
    Reception m_reception;
};

} // namespace tf
