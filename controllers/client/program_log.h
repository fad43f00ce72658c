#pragma once

#include <QObject>
#include <QStringList>

namespace tf {

/// The latest lines that other programs have printed, as far as the user may read them.
class ProgramLog : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostLines = 2000;

    const QStringList &lines() const { return m_lines; }
    /// Whether lines are being kept from the user, as they could tell a seat's secrets.
    bool isSealed() const { return m_isSealed; }

    void append(const QStringList &lines);
    void setSealed(bool isSealed);
    void clear();

signals:
    void appended(const QStringList &lines);
    void sealChanged();
    void cleared();

private:
    QStringList m_lines;
    bool m_isSealed = false;
};

} // namespace tf
