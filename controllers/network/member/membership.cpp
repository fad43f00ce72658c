#include "controllers/network/member/membership.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"

#include <QCryptographicHash>
#include <QFile>

namespace tf::club {

namespace {

constexpr int membershipVersion = 1;

QDir membershipFolder(bool isBot)
{
    return dataFolder(isBot ? "clubs/bots" : "clubs");
}

Expected<Membership> loadMembership(const QString &path, bool isBot)
{
    const auto bytes = readFile(path);
    const auto object = bytes ? parseJsonObject(*bytes) : bytes.error();
    if (!object)
        return object.error().at(path);
    JsonFields fields(*object);
    fields.number("version", 1, membershipVersion);
    const Invite link = fields.parsed("link", Invite::parse);
    Membership membership{
        {link.host, link.key}, fields.text("name"), isBot, link.token, fields.text("club")};
    if (!fields.status())
        return fields.status().error().at(path);
    return membership;
}

} // namespace

QList<Membership> Membership::list(QStringList *warnings)
{
    QList<Membership> found;
    for (const QFileInfo &file : membershipFolder(false).entryInfoList({"*.member"}, QDir::Files)) {
        if (const auto membership = loadMembership(file.filePath(), false))
            found << *membership;
        else if (warnings)
            *warnings << membership.error().message;
    }
    std::ranges::sort(found, {}, [](const Membership &each) { return each.club.toCaseFolded(); });
    return found;
}

Expected<Membership> Membership::at(const Invite &invite, const QString &name, bool isBot)
{
    const Membership fresh{invite, name, isBot};
    if (!QFile::exists(fresh.path()))
        return fresh;
    auto kept = loadMembership(fresh.path(), isBot);
    if (!kept)
        return kept;
    kept->invite = invite;
    if (isBot)
        kept->name = name; // It names the file, whatever the club calls the bot now.
    return kept;
}

QString Membership::path() const
{
    const QString owner = isBot ? invite.key + name.toCaseFolded() : invite.key;
    const QByteArray digest = QCryptographicHash::hash(owner.toUtf8(), QCryptographicHash::Sha256);
    return membershipFolder(isBot).filePath(QString::fromLatin1(digest.first(8).toHex())
                                            + ".member");
}

Status Membership::save() const
{
    if (Status made = makeFolder(membershipFolder(isBot)); !made)
        return made;
    const QJsonObject object{{"version", membershipVersion},
                             {"link", personalLink().text()},
                             {"name", name},
                             {"club", club}};
    const Status written = replacePrivateFile(path(), jsonText(object));
    return written ? written : written.error().at(path());
}

Status Membership::remove() const
{
    QFile file(path());
    if (file.exists() && !file.remove())
        return Error{file.errorString()}.at(path());
    return {};
}

} // namespace tf::club
