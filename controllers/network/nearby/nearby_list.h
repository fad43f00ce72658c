#pragma once

#include "controllers/network/nearby/advert.h"
#include "controllers/network/wire/invite.h"
#include "controllers/table/time_source.h"
#include "model/items/row_model.h"

#include <map>

namespace tf {

struct Catalog;

/// A game or a club that has been heard of on the local network.
struct Sighting
{
    QString key;
    Endpoint host;
    QString name;
    QString gameTitle; ///< Empty for a club.

    bool isClub() const { return gameTitle.isEmpty(); }
    bool operator==(const Sighting &) const = default;
};

/// The games and clubs on the local network, in the order in which they were first heard.
class NearbyList : public RowModel<Sighting, &Sighting::key>
{
public:
    static constexpr int mostListed = 64;
    static constexpr int mostFromOneMachine = 8;
    static constexpr std::chrono::seconds longestSilence{4};

    explicit NearbyList(const Catalog &catalog, TimeSource &time = TimeSource::real());

    /// Until it is destroyed, on the networks that a listener on this endpoint would cover. It
    /// sends nothing.
    Status listen(const Endpoint &listening);
    /// Says whether the datagram is listed.
    bool hear(const QByteArray &datagram, const QString &sender);

protected:
    QStringList headings() const override;
    QVariant field(const Sighting &sighting, int column, int role) const override;

private:
    void dropSilent();

    const Catalog &m_catalog;
    TimeSource &m_time;
    std::map<QString, TimeSource::Moment> m_lastHeard; ///< By key.
    Alarm m_sweep;
};

} // namespace tf
