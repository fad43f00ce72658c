#pragma once

#include <QFrame>

class QLabel;

namespace tf {

/// A strip that shows a problem for as long as it lasts, beside the board and never over it.
class ProblemBar : public QFrame
{
    Q_OBJECT

public:
    /// The remedy becomes a button. With none, the user can dismiss the problem instead.
    explicit ProblemBar(const QString &name, QAction *remedy = nullptr);

    /// An empty one hides the bar.
    void setProblem(const QString &problem);
    /// Shows it under any that the user has not yet dismissed.
    void addProblem(const QString &problem);

private:
    QLabel *m_text;
};

} // namespace tf
