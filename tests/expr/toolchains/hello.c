unsigned char score;
static unsigned char hidden;

static void bump(void) {
    hidden++;
}

void main(void) {
    for (;;) {
        score++;
        bump();
    }
}
