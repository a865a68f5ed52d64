#include<stdio.h>
#include<math.h>
int x[20],count;

void main()
{
    int n;
    printf("How many queens? ");
    scanf("%d",&n);
    queen(1,n);
    printf("\nTotal solutions = %d\n",count);
}

void print(int n)
{
    int i,j;
    printf("\n\nSolution %d:\n",++count);
    for(i = 1; i <= n; i++)
    {
        for(j = 1; j <= n; j++)
        {
            if(x[i] == j) printf("Q\t");
            else printf("-\t");
        }
        printf("\n");
    }
}

int place(int k,int c)
{
    int i;
    for(i = 1; i <= k - 1; i++)
    {
        if(x[i] == c)
            return 0;
        else if(abs(x[i] - c) == abs(i - k))
            return 0;
    }
    return 1;
}

void queen(int k,int n)
{
    int c;
    for(c = 1; c <= n; c++)
    {
        if(place(k,c))
        {
            x[k] = c;
            if(k == n)
                print(n);
            else
                queen(k + 1,n);
        }
    }
}
