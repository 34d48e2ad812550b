150 PRINT "8 ﾏｴ  2 ｳｼﾛ  4 ﾋﾀﾞﾘ  6 ﾐｷﾞ  5 ｱｹﾙ/ﾊｼｺﾞ  C ﾊｼｺﾞ  Q ｵﾜﾙ"
160 ZD$="ｷﾀ   ﾋｶﾞｼ ﾐﾅﾐ  ﾆｼ   "
1010 PRINT " ﾄﾋﾞﾗ ｶﾞ ﾋﾗｲﾀ":RETURN
3010 PRINT " ﾜｰﾌﾟ!":RETURN
4010 PRINT " ﾀｶﾗﾊﾞｺ ﾀﾞ!":RETURN
5010 PRINT " ﾓﾝｽﾀｰ ｶﾞ ｱﾗﾜﾚﾀ!":RETURN
6010 PRINT " ｲﾍﾞﾝﾄ";N:RETURN
7010 PRINT " ﾄﾋﾞﾗ ﾊ ｼﾏｯﾃｲﾙ":RETURN
7020 PRINT " ｲﾃｯ!":RETURN
7030 PRINT " ｿﾄ ﾍ ﾂﾂﾞｲﾃｲﾙ":RETURN
7040 PRINT " ﾐﾁ ｶﾞ ﾌｻｶﾞｯﾃｲﾙ":RETURN
