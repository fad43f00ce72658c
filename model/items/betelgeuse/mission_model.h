#pragma once

#include "model/core/mission.h"
#include "model/items/row_model.h"

namespace tf::betelgeuse {

/// A mission of the campaign, and what the player has made of it.
struct MissionRow
{
    QString chapter;
    QString title;
    std::optional<int> medal; ///< The best so far, where 0 is for a loss.
    bool isOpen = false;

    bool isWon() const { return medal > 0; }
    QString text() const;
    bool operator==(const MissionRow &) const = default;
};

/// The best medal at each mission, by id, from milestones' names without the game's prefix.
QMap<QString, int> bestMedals(const QStringList &milestones);

/// The campaign's missions in order. A few that have yet to be won are always open, and so is one
/// that has never been tried, so that no mission can bar the way.
class MissionModel : public RowModel<MissionRow>
{
public:
    explicit MissionModel(QList<Mission> missions);

    void setMedals(const QMap<QString, int> &medals);
    const Mission &mission(int row) const { return m_missions.at(row); }
    int medalCount() const;
    /// The first from this row on that is yet to be won or, failing that, to be bettered.
    int suggestion(int from) const;

private:
    QList<Mission> m_missions;
};

} // namespace tf::betelgeuse
