#include "views/puzzles/puzzle_list.h"

#include "model/base/text.h"
#include "views/puzzles/hub_pages.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace tf {

namespace {

class PuzzleHub : public QTabWidget
{
public:
    explicit PuzzleHub(PuzzleRun &run)
    {
        setObjectName("puzzleHub");
        setAccessibleName(Tr::tr("Puzzles"));
        addTab(createModesPage(run), Tr::tr("&Play"));
        addTab(createThemesPage(run), Tr::tr("&Themes"));
        addTab(createBrowsingPage(run), Tr::tr("&Browse"));
    }

protected:
    /// Enter presses the button that has the focus, and does not close the window.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QTabWidget::keyPressEvent(event);
        else if (auto *button = qobject_cast<QPushButton *>(focusWidget()))
            button->click();
    }
};

/// Where to type the id of a puzzle that someone has shared.
class PuzzleIdForm : public QWidget
{
public:
    explicit PuzzleIdForm(PuzzleRun &run)
        : m_run(run), m_id(new QLineEdit), m_problem(plainLabel({}, "problem"))
    {
        m_id->setObjectName("puzzleId");
        m_id->setPlaceholderText(Tr::tr("hard-4821"));
        m_id->setMaxLength(40);
        m_id->setFixedWidth(10 * fontMetrics().height());
        m_problem->setObjectName("puzzleIdProblem");
        m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto *label = new QLabel(Tr::tr("Puzzle &id"));
        label->setBuddy(m_id);
        auto *button = new QPushButton(Tr::tr("Open"));
        button->setAutoDefault(false);
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget *part : std::initializer_list<QWidget *>{label, m_id, button})
            layout->addWidget(part);
        layout->addWidget(m_problem, 1);
        connect(button, &QPushButton::clicked, this, &PuzzleIdForm::open);
        connect(m_id, &QLineEdit::textEdited, m_problem, &QLabel::clear);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            open();
        else
            event->ignore();
    }

private:
    void open()
    {
        const auto puzzle = m_run.book.find(m_id->text());
        if (puzzle) {
            window()->close();
            return m_run.start(*puzzle);
        }
        m_problem->setText(m_id->text().trimmed().isEmpty()
                               ? Tr::tr("Type an id, such as e042 or hard-4821.")
                               : capitalized(puzzle.error().message) + u'.');
        announce(*this, m_problem->text());
        m_id->setFocus();
    }

    PuzzleRun &m_run;
    QLineEdit *m_id;
    QLabel *m_problem;
};

} // namespace

void showPuzzleList(PuzzleRun &run, QWidget &window)
{
    auto *hub = new PuzzleHub(run);
    QWidget &sheet = showSheet(window, "puzzles", Tr::tr("Puzzles"), hub, {900, 590});

    // The id shares the sheet's last row, since a small screen has none to spare.
    auto *buttons = sheet.findChild<QDialogButtonBox *>();
    QPushButton *close = buttons->button(QDialogButtonBox::Close);
    close->setAutoDefault(false);
    close->setDefault(false);
    auto *form = new PuzzleIdForm(run);
    auto *foot = new QHBoxLayout;
    sheet.layout()->removeWidget(buttons);
    qobject_cast<QBoxLayout *>(sheet.layout())->addLayout(foot);
    foot->addWidget(form, 1);
    foot->addWidget(buttons);
    form->show();
    hub->currentWidget()->setFocus();
}

} // namespace tf
