#pragma once

#include "controllers/settings/preferences.h"

#include <QDialog>

namespace tf {

/// Edits the preferences. Each change takes effect at once.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    PreferencesDialog(const Preferences &initial, QWidget *parent);

signals:
    void changed(const tf::Preferences &preferences);
};

} // namespace tf
