#pragma once

#include <QFile>

namespace tf::club {

/// A club's log, with the time before each line. Once it is large it becomes the old log, in place
/// of the one before.
class ClubLog
{
public:
    explicit ClubLog(const QString &folder);

    /// A line that cannot be written is lost.
    void add(const QString &text);

private:
    QFile m_file;
};

} // namespace tf::club
