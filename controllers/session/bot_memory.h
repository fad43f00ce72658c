#pragma once

#include "model/core/bot.h"

#include <QObject>

namespace tf {

struct Catalog;
class Profile;
class Table;

/// Gives the bots at the window's table their past: the user's latest games against bots under the
/// same rules, from the profile.
class BotMemory : public QObject
{
public:
    BotMemory(const Catalog &catalog, Table &table, Profile &profile);

    /// Takes effect from the next action on.
    void setEnabled(bool isEnabled);

private:
    void recall();
    bool isWanted() const;

    const Catalog &m_catalog;
    Table &m_table;
    Profile &m_profile;
    bool m_isEnabled = true;
    int m_recalls = 0; ///< An answer to any but the latest is dropped.
};

} // namespace tf
