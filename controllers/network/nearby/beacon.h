#pragma once

#include "controllers/network/nearby/advert.h"
#include "controllers/network/wire/invite.h"

#include <QTimer>

namespace tf {

/// Sends an advert every second for as long as it exists, on the networks that a listener covers.
class Beacon
{
public:
    Beacon(Endpoint listening, const Advert &advert);

private:
    void send() const;

    Endpoint m_listening;
    QByteArray m_datagram;
    QTimer m_pulse;
};

} // namespace tf
