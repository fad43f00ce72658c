#pragma once

#include "controllers/network/host/guest.h"
#include "controllers/table/feed.h"
#include "controllers/table/party.h"

#include <map>

namespace tf {

/// The connections of a party's guests, over channels of any kind. It admits them, passes on what
/// they ask, and tells each what it may know. Make it before the party starts.
class Guests : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostWatchers = 64;

    Guests(Table &table, Party &party);

    void take(ChannelPtr channel) { m_reception.take(std::move(channel)); }
    void setDoor(Door *door) { m_reception.setDoor(door); }
    /// The same for a guest that has said who it is.
    void admit(ChannelPtr channel, const request::Join &request);
    bool isEmpty() const { return m_guests.empty(); }
    /// From now on, nobody is told anything.
    void silence() { m_isSilenced = true; }
    bool isSilenced() const { return m_isSilenced; }

signals:
    /// They have been told of a change, or someone has come, gone or learnt the result.
    void served();

private:
    using Place = std::optional<int>; ///< A seat, or none for the watchers.

    void welcome(const Guest &guest);
    Status carryOut(const Guest &guest, const Request &request);
    Status carryOutFor(int seat, const Request &request);
    Status showPast(const Guest &guest, int step) const;
    void changeSeats();
    void openFeeds();
    void publish();
    void countHeads();
    QByteArray lineFor(Place place, message::Update update) const;
    Message presence() const;
    void tell(const Message &message, const std::function<bool(const Guest &)> &reaches = {});

    Table &m_table;
    Party &m_party;
    std::map<Place, Feed> m_feeds; ///< Empty until a game's first news.
    std::map<Place, QDeadlineTimer> m_nextAdmission;
    bool m_isSilenced = false;
    std::vector<std::unique_ptr<Guest>> m_guests;
    Reception m_reception;
};

} // namespace tf
