#pragma once

#include "views/play/window_controllers.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListView;
class QProgressBar;
class QPushButton;

namespace tf {

class ReviewGraph;

/// A review beside the board: the graph, a summary, and each fault with what was better.
class ReviewPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewPanel(const WindowControllers &controllers);

signals:
    /// Each begins at the position on the screen.
    void linesRequested(const QList<QStringList> &lines);

private:
    QLayout *createHeading(ReviewGraph &graph);
    QWidget *createList();
    QLayout *createFoot();
    void showAction(const QModelIndex &index);
    void requestLines();
    void refresh();
    void refreshButtons();

    WindowControllers m_controllers;
    ReviewRun &m_run;
    QComboBox *m_gauges;
    QProgressBar *m_progress;
    QLabel *m_summary;
    QListView *m_list;
    QCheckBox *m_showsHidden;
    QPushButton *m_learn;
    QPushButton *m_lines;
    QPushButton *m_habits;
    QPushButton *m_redo;
    QPushButton *m_close;
    bool m_wasOpen = false;
};

} // namespace tf
