#include "controllers/network/nearby/advert.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <QRegularExpression>

#include <limits>

namespace tf {

namespace {

constexpr int advertVersion = 1;

} // namespace

Expected<Advert> Advert::decode(const QByteArray &datagram)
{
    if (datagram.size() > longestDatagram)
        return Error{Tr::tr("an advert may have at most %1 bytes").arg(longestDatagram)};
    const auto object = parseJsonObject(datagram);
    if (!object)
        return object.error();

    static const QRegularExpression gameForm(R"(\A[a-z]{0,24}\z)");
    static const QRegularExpression keyForm(R"(\A[\w-]{43}\z)");
    JsonFields fields(*object);
    fields.number("threefronts", advertVersion, advertVersion);
    const Advert advert{plainLine(fields.text("name"), longestName), fields.text("game", QString()),
                        quint16(fields.number("port", 1, std::numeric_limits<quint16>::max())),
                        fields.text("key")};
    if (!gameForm.match(advert.game).hasMatch() || !keyForm.match(advert.key).hasMatch())
        fields.fail(Tr::tr("the advert's game or key is malformed"));
    return fields.status() ? Expected(advert) : fields.status().error();
}

QByteArray Advert::encode() const
{
    QJsonObject object{{"threefronts", advertVersion},
                       {"name", plainLine(name, longestName)},
                       {"port", port},
                       {"key", key}};
    if (!game.isEmpty())
        object["game"] = game;
    return jsonText(object);
}

} // namespace tf
