#pragma once

#include <QDialog>
#include <QWidget>

namespace oddscope {

/// The pages of docs/, which are part of the program. It deletes itself when it is closed.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace oddscope
