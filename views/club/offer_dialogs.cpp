#include "views/club/offer_dialogs.h"

#include "controllers/clubs/joined_club.h"
#include "controllers/clubs/last_terms.h"
#include "views/club/terms_dialog.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace tf {

void showOffer(const Catalog &catalog, JoinedClub &joined, const club::Terms &terms,
               const QString &rival, QWidget &window)
{
    const bool isOpen = rival.isEmpty();
    auto *dialog =
        new TermsDialog(catalog, terms,
                        {.title = isOpen ? TermsDialog::tr("Offer a Game")
                                         : TermsDialog::tr("Challenge %1").arg(rival),
                         .button = isOpen ? TermsDialog::tr("Offer") : TermsDialog::tr("Challenge"),
                         .rival = {.name = rival, .isBot = joined.lobby().isBot(rival)}},
                        &window);
    QObject::connect(dialog, &QDialog::accepted, &joined, [dialog, &joined, rival] {
        rememberTerms(dialog->terms());
        joined.ask(club::Seek{dialog->terms(), rival});
    });
    dialog->open();
}

void showNewLeague(const Catalog &catalog, JoinedClub &joined, QWidget &window)
{
    constexpr int mostRounds = 20;
    auto *name = new QLineEdit;
    name->setObjectName("leagueName");
    name->setMaxLength(club::longestTitle);
    name->setPlaceholderText(TermsDialog::tr("Club league"));
    auto *pairing = new QComboBox;
    pairing->setObjectName("pairing");
    pairing->addItems({TermsDialog::tr("Round robin"), TermsDialog::tr("Swiss")});
    auto *rounds = new QSpinBox;
    rounds->setRange(0, mostRounds);
    rounds->setSpecialValueText(TermsDialog::tr("As needed"));
    rounds->setEnabled(false);
    QObject::connect(pairing, &QComboBox::currentIndexChanged, rounds, [rounds](int index) {
        rounds->setEnabled(club::Pairing(index) == club::Pairing::Swiss);
    });

    auto *dialog = new TermsDialog(catalog, lastTerms(lastOfferedGame(catalog)),
                                   {.title = TermsDialog::tr("New League"),
                                    .button = TermsDialog::tr("Open for Signing Up"),
                                    .seats = TermsForm::Seats::TwoMembers},
                                   &window);
    auto *fields = new QHBoxLayout;
    const auto addField = [fields](const QString &text, QWidget *field, int stretch) {
        QLabel *label = plainLabel(text);
        label->setBuddy(field);
        fields->addWidget(label);
        fields->addWidget(field, stretch);
    };
    addField(TermsDialog::tr("&Name"), name, 1);
    addField(TermsDialog::tr("&Pairing"), pairing, 0);
    addField(TermsDialog::tr("R&ounds"), rounds, 0);
    dialog->addFields(fields);
    name->setFocus();

    QObject::connect(dialog, &QDialog::accepted, &joined, [=, &joined] {
        const QString typed = name->text().trimmed();
        joined.ask(club::OpenLeague{typed.isEmpty() ? name->placeholderText() : typed,
                                    club::Pairing(pairing->currentIndex()),
                                    rounds->isEnabled() ? rounds->value() : 0, dialog->terms()});
    });
    dialog->open();
}

} // namespace tf
