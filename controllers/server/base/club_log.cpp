#include "controllers/server/base/club_log.h"

#include "model/base/text.h"

#include <QDateTime>
#include <QDir>

namespace tf::club {

ClubLog::ClubLog(const QString &folder) : m_file(QDir(folder).filePath("club.log")) {}

void ClubLog::add(const QString &text)
{
    constexpr qint64 largest = 10 << 20;
    constexpr int longestLine = 1000;
    if (m_file.size() > largest) {
        m_file.close();
        QFile::remove(m_file.fileName() + ".old");
        QFile::rename(m_file.fileName(), m_file.fileName() + ".old");
    }
    if (m_file.isOpen()
        || m_file.open(QIODevice::Append | QIODevice::Unbuffered,
                       QFile::ReadOwner | QFile::WriteOwner))
        m_file.write((QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + u' '
                      + plainLine(text, longestLine) + u'\n')
                         .toUtf8());
}

} // namespace tf::club
