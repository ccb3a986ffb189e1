|SLD.data.version|1
main.asm|4||0|0|0|L|game,start,,+used
main.asm|4:9||0|0|0|T|
main.asm|5||0|0|3|F|spin
