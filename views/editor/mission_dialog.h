#pragma once

#include "model/core/mission.h"
#include "model/match/setup.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace tf {

class GoalForm;

/// Makes a mission of the editor's position, to try out or to share. It keeps what was typed from
/// one showing to the next.
class MissionDialog : public QDialog
{
    Q_OBJECT

public:
    MissionDialog(const Catalog &catalog, GoalForm *goalForm, QWidget *parent);

    /// Takes over its words, its goal and its dice.
    void adopt(const Mission &mission);
    /// Refuses a setup that has not one human, and built-in levels for the rest.
    Status openFor(const Setup &setup);

signals:
    void playRequested(const tf::Mission &mission);
    void saved(const QString &path);

private:
    Expected<Mission> mission() const;
    void refresh();
    void say(const QString &text, bool isProblem);
    void save();

    const Catalog &m_catalog;
    Mission m_draft;
    QLineEdit *m_title;
    QPlainTextEdit *m_briefing;
    GoalForm *m_goalForm;
    QLabel *m_summary;
    QList<QPushButton *> m_uses; ///< They need a mission with no fault.
};

} // namespace tf
