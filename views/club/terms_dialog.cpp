#include "views/club/terms_dialog.h"

#include "controllers/clubs/last_terms.h"
#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace tf {

TermsDialog::TermsDialog(const Catalog &catalog, const club::Terms &initial, Purpose purpose,
                         QWidget *parent)
    : QDialog(parent), m_catalog(catalog), m_purpose(std::move(purpose)),
      m_forms(new QStackedWidget), m_problem(plainLabel({}, "problem"))
{
    setWindowTitle(m_purpose.title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto *games = new QHBoxLayout;
    auto *oneAtATime = new QButtonGroup(this);
    for (const Game &game : catalog.games) {
        auto *button = new QPushButton(game.title);
        button->setCheckable(true);
        button->setChecked(game.id == initial.game);
        button->setAutoDefault(false);
        oneAtATime->addButton(button);
        games->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &game] { showForm(lastTerms(game)); });
    }
    games->addStretch();

    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_send = buttons->addButton(m_purpose.button, QDialogButtonBox::AcceptRole);
    m_send->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_problem, 1);
    foot->addWidget(buttons);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    layout->addLayout(games);
    layout->addWidget(m_forms, 1);
    layout->addLayout(foot);

    showForm(initial);
    m_send->setDefault(true);
    m_send->setFocus();
    resizeWithinScreen(*this, {920, 560});
}

void TermsDialog::addFields(QLayout *fields)
{
    static_cast<QBoxLayout *>(layout())->insertLayout(0, fields);
}

/// Each game keeps its form, and so its edits, while the dialog is open.
void TermsDialog::showForm(const club::Terms &initial)
{
    auto *shown = m_forms->findChild<TermsForm *>(initial.game);
    if (!shown) {
        shown = new TermsForm(*initial.setup(m_catalog), initial.isRated, m_purpose.seats,
                              m_purpose.rival);
        shown->setObjectName(initial.game);
        m_forms->addWidget(shown);
        connect(shown, &TermsForm::changed, this, &TermsDialog::refresh);
        connect(shown, &TermsForm::failed, this,
                [this](const QString &message) { m_problem->setText(capitalized(message)); });
    }
    m_forms->setCurrentWidget(shown);
    refresh();
}

TermsForm &TermsDialog::form() const
{
    return *static_cast<TermsForm *>(m_forms->currentWidget());
}

void TermsDialog::refresh()
{
    const auto entered = form().terms();
    m_problem->setText(entered ? QString() : capitalized(entered.error().message));
    m_send->setEnabled(bool(entered));
}

} // namespace tf
