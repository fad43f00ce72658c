#include "controllers/network/host/host_file.h"

#include "controllers/client/presence.h"
#include "model/base/json.h"
#include "model/platform/conventions.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"

#include <QCryptographicHash>

#include <filesystem>

namespace tf {
namespace {

constexpr int hostFileVersion = 1;

QString digestText(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Tells this game from another that has since been saved under its name.
QString markOf(const Setup &setup)
{
    return digestText(setup.game->id.toUtf8() + QByteArray::number(setup.seed));
}

QStringList textsIn(const QJsonArray &array)
{
    return QVariant(array.toVariantList()).toStringList();
}

HostFile readHostFile(JsonFields &fields)
{
    const auto parseEndpoint = [](const QString &text) { return Endpoint::parse(text); };
    fields.number("version", 1, hostFileVersion);
    HostFile file{.identity = {fields.text("key").toUtf8(), fields.text("certificate").toUtf8()},
                  .listening = fields.parsed("listen", parseEndpoint),
                  .programs = textsIn(fields.array("programs"))};
    if (fields.has("address"))
        file.address = fields.parsed("address", parseEndpoint);
    file.list.watchToken = fields.text("watch");
    file.list.round = fields.number("round", 0, std::numeric_limits<int>::max());
    file.notes.turn = fields.number("turn", 0, std::numeric_limits<int>::max());
    const auto passes = fields.list("seats", [&](JsonFields &seat) {
        file.notes.takenBack << seat.integer("takenBack", 0, highestSerial);
        file.notes.orders << textsIn(seat.array("orders"));
        return Pass{seat.text("token"), seat.flag("local"), seat.flag("joined"),
                    seat.flag("hasResult")};
    });
    file.list.passes = {passes.begin(), passes.end()};
    return file;
}

} // namespace

QString HostFile::pathFor(const QString &gamePath)
{
    const QFileInfo file(gamePath);
    std::error_code ignored;
    const QString place = QString::fromStdString(
        std::filesystem::weakly_canonical(file.filesystemAbsoluteFilePath(), ignored).string());
    const QString key = fileNamesIgnoreCase() ? place.toCaseFolded() : place;
    return dataFolder("hosted").filePath(digestText(key.toUtf8()) + ".json");
}

Expected<HostFile> HostFile::create(const PublicSetup &setup, const Endpoint &listening)
{
    const auto identity = Identity::create();
    if (!identity)
        return identity.error();
    return HostFile{*identity, listening, {}, guestListFor(setup.seats), setup.programs()};
}

Expected<HostFile> HostFile::load(const QString &gamePath, Match &match)
{
    const QString path = pathFor(gamePath);
    const Error stranger{
        Tr::tr("%1 was not hosted under that name by this user, so its invites are unknown")
            .arg(gamePath)};
    if (!QFile::exists(path))
        return stranger;
    const auto bytes = readFile(path);
    const auto object = bytes ? parseJsonObject(*bytes) : bytes.error();
    if (!object)
        return object.error().at(path);
    JsonFields fields(*object);
    HostFile file = readHostFile(fields);
    if (!fields.status())
        return fields.status().error().at(path);
    if (fields.text("game") != markOf(match.setup())
        || file.list.passes.size() != match.seatCount())
        return stranger;
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        Pass &pass = file.list.passes[seat];
        const Player player = match.setup().seats[seat].player;
        if (player.isProgram() && !file.programs.contains(player.command()))
            return Error{
                Tr::tr("%1 now names a program that it was not hosted with, %2, which was not run")
                    .arg(gamePath, quoted(player.command()))};
        if (player.isAutomatic())
            pass = {.hasJoined = true};
        else if (pass.token.isEmpty())
            return stranger;
        else if (!pass.isLocal)
            match.setPlayer(seat, Player::remote());
    }
    return file;
}

QByteArray HostFile::encode(const Match &match) const
{
    QJsonArray seats;
    for (int seat = 0; seat < list.passes.size(); ++seat) {
        const Pass &pass = list.passes[seat];
        seats << QJsonObject{{"token", pass.token},
                             {"local", pass.isLocal},
                             {"joined", pass.hasJoined},
                             {"hasResult", pass.hasResult},
                             {"takenBack", notes.takenBack.value(seat)},
                             {"orders", QJsonArray::fromStringList(notes.orders.value(seat))}};
    }
    return jsonText(QJsonObject{{"version", hostFileVersion},
                                {"game", markOf(match.setup())},
                                {"key", QString::fromUtf8(identity.privateKey)},
                                {"certificate", QString::fromUtf8(identity.certificate)},
                                {"listen", listening.text()},
                                {"address", address ? address->text() : QJsonValue()},
                                {"watch", list.watchToken},
                                {"round", list.round},
                                {"programs", QJsonArray::fromStringList(programs)},
                                {"turn", notes.turn},
                                {"seats", seats}});
}

} // namespace tf
