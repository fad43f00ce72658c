#include "views/settings/clock_editor.h"

#include "views/style/widgets.h"

namespace tf {

ClockEditor::ClockEditor(const std::optional<TimeControl> &initial)
{
    setObjectName("clock");
    setAccessibleName(tr("Clock"));
    setAccessibleDescription(
        tr("Clock: choose one, or type your own: 5+3 is five minutes plus three seconds a turn, "
           "and 30s, 10m, 12h or 3d is so long for each turn."));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreIdleWheel(*this);
    addItem(tr("None"));
    for (const char *id : {"1+1", "3+2", "5+3", "10+5", "30+10", "15s", "30s", "60s", "2m", "10m",
                           "12h", "1d", "3d"})
        addItem(TimeControl::parse(id)->label(), id);
    if (initial && findData(initial->id()) < 0)
        addItem(initial->label(), initial->id());
    setCurrentIndex(initial ? findData(initial->id()) : 0);
}

Expected<std::optional<TimeControl>> ClockEditor::clock() const
{
    const int listed = findText(currentText().trimmed(), Qt::MatchFixedString);
    const QString id = listed >= 0 ? itemData(listed).toString() : currentText().trimmed();
    if (id.isEmpty())
        return std::optional<TimeControl>();
    const auto control = TimeControl::parse(id);
    if (!control)
        return control.error();
    return std::optional(*control);
}

} // namespace tf
