#include "controllers/network/guest/ticket.h"

#include "model/base/json.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/suffixes.h"

#include <QCryptographicHash>

namespace tf {
namespace {

constexpr int ticketVersion = 1;

QDir ticketFolder()
{
    return dataFolder("joined");
}

} // namespace

QFileInfoList Ticket::list()
{
    return ticketFolder().entryInfoList({"*." + ticketSuffix}, QDir::Files);
}

bool Ticket::isOne(const QString &path)
{
    return QFileInfo(path).suffix() == ticketSuffix;
}

Expected<Ticket> Ticket::load(const QString &path)
{
    const auto bytes = readFile(path);
    const auto object = bytes ? parseJsonObject(*bytes) : bytes.error();
    if (!object)
        return object.error();
    JsonFields fields(*object);
    fields.number("version", 1, ticketVersion);
    Ticket ticket{fields.parsed("invite", Invite::parse), fields.text("name"),
                  fields.object("position")};
    if (!fields.status())
        return fields.status().error();
    return ticket;
}

QString Ticket::path() const
{
    const QByteArray digest =
        QCryptographicHash::hash(invite.token.toUtf8(), QCryptographicHash::Sha256);
    return ticketFolder().filePath(QString::fromLatin1(digest.first(8).toHex()) + u'.'
                                   + ticketSuffix);
}

Status Ticket::save() const
{
    if (Status made = makeFolder(ticketFolder()); !made)
        return made;
    const QJsonObject object{{"version", ticketVersion},
                             {"invite", invite.text()},
                             {"name", name},
                             {"position", cachedPosition}};
    const Status written = replacePrivateFile(path(), jsonText(object));
    return written ? written : written.error().at(path());
}

} // namespace tf
