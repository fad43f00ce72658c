#include "tests/fuzz/nearby.h"

#include "controllers/network/nearby/door.h"
#include "controllers/network/nearby/knocker.h"
#include "controllers/network/nearby/nearby_list.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "tests/support/pipe.h"

#include <QCoreApplication>

using namespace tf;

bool fuzzNearby(const QByteArray &lines)
{
    const QString key(43, u'k');
    NearbyList list(builtInGames());
    Door door(key);
    ChannelPtr guest;
    auto [knocking, host] = makePipe();
    const Knocker knocker(std::move(knocking), {{"127.0.0.1", 1}, key, {}}, "Ada");

    for (const QByteArray &line : lines.split('\n')) {
        if (const auto advert = Advert::decode(line); advert && !Advert::decode(advert->encode()))
            qFatal("an advert did not survive being encoded");
        list.hear(line, QString::number(line.size() % 16));
        host->send(line);
        if (const auto object = parseJsonObject(line); object && object->value("op") == Door::op) {
            auto [near, far] = makePipe();
            guest = std::move(near);
            door.take(std::move(far), *object);
        } else if (guest) {
            guest->send(line);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (list.rowCount() > NearbyList::mostListed || door.knocks().size() > Door::mostWaiting)
        qFatal("a cap did not hold");
    return list.rowCount() > 0;
}
